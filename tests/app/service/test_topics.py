import json

from surebrief_app.api import models
from tests.support.service import outcome

CLOSED = "Engineers closed the harbour bridge on Monday after inspectors found cracks."
FERRY = "The city opened a free ferry service for commuters on Tuesday morning."


def new_topic(client, **settings):
    response = client.post("/v1/topics", json={"name": "bridge", **settings})
    assert response.status_code == 201
    return f"/v1/topics/{response.json()['id']}"


def brief(client, topic, *documents):
    if documents:
        client.post(f"{topic}/articles", json={"documents": documents}).raise_for_status()
    return outcome(client, client.post(f"{topic}/briefs").json()["id"])


def test_a_story_is_followed_listed_and_exported(client):
    topic = new_topic(client, query="bridge ferry")
    assert brief(client, topic)["summary"]["nothing_new"]
    assert brief(client, topic, CLOSED)["summary"]["text"] == CLOSED
    second = brief(client, topic, CLOSED, f"{CLOSED} {FERRY}")
    assert second["summary"]["text"] == FERRY
    repeat = brief(client, topic, FERRY)["summary"]
    assert repeat["nothing_new"] and repeat["sentences"] == []
    added = client.post(f"{topic}/articles", json={"documents": [FERRY, "It rained."]})
    assert added.json() == {"added": 1, "duplicates": 1, "pending": 1}

    page = client.get(f"{topic}/briefs?limit=2").json()
    assert [each["number"] for each in page["items"]] == [3, 2] and page["items"][1]["job_id"] == second["id"]
    assert [each["number"] for each in client.get(f"{topic}/briefs?cursor={page['next']}").json()["items"]] == [1]
    client.delete(f"/v1/jobs/{second['id']}")
    export = models.Export.model_validate_json(client.get(f"{topic}/export").text)
    assert [each.brief for each in export.articles] == [1, 2, 3, None]
    assert [each.summary.text for each in export.briefs] == [CLOSED, FERRY, ""]
    assert client.get("/v1/topics").json()["items"] == [client.get(topic).json()]


def test_a_failed_brief_is_mended_by_a_change_of_settings(client):
    topic = new_topic(client, words=2, query="bridge")
    assert brief(client, topic, CLOSED)["status"] == "failed"
    changed = client.patch(topic, json={"sentences": 1, "query": None}).json()
    assert (changed["settings"], changed["query"], changed["pending"]) == ({"sentences": 1}, None, 1)
    assert brief(client, topic)["summary"]["text"] == CLOSED


def test_two_briefs_in_flight_cover_an_article_once(client, mischief, tag):
    held = mischief.request(tag)
    topic = new_topic(client, use=held["use"], options=held["options"])
    client.post(f"{topic}/articles", json={"documents": [CLOSED]})
    jobs = [client.post(f"{topic}/briefs").json()["id"] for _ in range(2)]
    mischief.wait_for_run(tag, attempt=2)
    mischief.release(tag)
    assert sorted(outcome(client, job)["summary"]["text"] for job in jobs) == ["", CLOSED]
    assert client.get(topic).json()["briefs"] == 1


def test_names_are_per_tenant_and_bad_input_stores_nothing(client, new_client):
    topic = new_topic(client)
    assert new_topic(new_client()) != topic
    assert client.post("/v1/topics", json={"name": " bridge "}).status_code == 409
    for body in ({"name": ""}, {"name": "a\0"}, {"name": "a", "recipe": "best"}, {"name": "a", "documents": []}):
        assert client.post("/v1/topics", json=body).status_code == 422
    for documents in ([], [" "], [CLOSED, {"title": "no text"}], None):
        assert client.post(f"{topic}/articles", json={"documents": documents}).status_code == 422
    assert [each["articles"] for each in client.get("/v1/topics").json()["items"]] == [0]


def test_the_command_line_shares_a_tenants_topics(service, tmp_path):
    client = service.client(service.add_tenant("follower"))
    topic = new_topic(client)
    brief(client, topic, CLOSED)
    (tmp_path / "news.txt").write_text(f"{CLOSED} {FERRY}")
    assert service.run("follow", "bridge", tmp_path / "news.txt", "--tenant", "follower").stdout == f"{FERRY}\n"
    exported = service.run("topics", "export", "bridge", "--tenant", "follower").stdout
    assert json.loads(exported) == client.get(f"{topic}/export").json()
    assert service.run("topics", "list").stdout == ""


def test_articles_are_listed_and_removed_and_the_export_still_adds_up(client):
    topic = new_topic(client)
    brief(client, topic, CLOSED, {"text": FERRY, "title": "Ferry"})
    added = ["It rained all day.", "Snow fell at night.", "Fog closed the airport."]
    client.post(f"{topic}/articles", json={"documents": added})
    listed = client.get(f"{topic}/articles?limit=4").json()
    assert [(each["number"], each["brief"], each["title"]) for each in listed["items"]] == [
        (5, None, None),
        (4, None, None),
        (3, None, None),
        (2, 1, "Ferry"),
    ]
    oldest = models.ListedArticle(**client.get(f"{topic}/articles?cursor={listed['next']}").json()["items"][0])
    assert (oldest.opening, oldest.characters) == (CLOSED, len(CLOSED))

    assert [client.delete(f"{topic}/articles/{number}").status_code for number in (1, 4, 4)] == [204, 204, 404]
    assert brief(client, topic)["summary"]["text"].splitlines() == added[::2]
    export = client.get(f"{topic}/export").json()
    assert [(each["text"], each["brief"]) for each in export["articles"]] == [(FERRY, 1), (added[0], 2), (added[2], 2)]
    assert (export["topic"]["articles"], export["topic"]["pending"], export["briefs"][1]["articles"]) == (3, 0, 2)

    # What a brief showed stays known, though its article is gone.
    assert brief(client, topic, CLOSED)["summary"]["nothing_new"]
    client.post(f"{topic}/articles", json={"documents": added})
    assert client.delete(f"{topic}/articles").status_code == 422
    assert client.delete(f"{topic}/articles?status=pending").json() == {"removed": 1}
    assert [client.get(topic).json()[name] for name in ("articles", "pending")] == [4, 0]


def test_a_topic_is_renamed_and_its_jobs_say_so(client):
    topic = new_topic(client, query="bridge", words=40)
    client.post("/v1/topics", json={"name": "taken"})
    job = brief(client, topic, CLOSED)
    assert [client.patch(topic, json={"name": name}).status_code for name in ("taken", " ")] == [409, 422]
    renamed = client.patch(topic, json={"name": "harbour"}).json()
    assert (renamed["name"], renamed["query"], renamed["settings"]) == ("harbour", "bridge", {"words": 40})
    client.post("/v1/jobs", json={"documents": [CLOSED]})
    (listed,) = client.get("/v1/jobs", params={"topic_id": job["topic_id"]}).json()["items"]
    assert (job["topic_name"], listed["topic_name"]) == ("bridge", "harbour")


def test_a_backlog_that_runs_past_the_deadline_is_briefed_in_smaller_parts(new_client, mischief):
    client = new_client(job_seconds=3)
    slow = mischief.request("crowd", "hang in a crowd")
    topic = new_topic(client, use=slow["use"], options=slow["options"])
    texts = [CLOSED, FERRY, "It rained all day."]
    assert "half as many" in brief(client, topic, *texts)["error"]
    parts = [brief(client, topic)["summary"] for _ in texts]
    assert [each["text"] for each in parts] == texts
    assert ["oldest 1 of" in " ".join(each["notes"]) for each in parts] == [True, True, False]
