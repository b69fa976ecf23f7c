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
