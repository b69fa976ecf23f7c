import json
from dataclasses import asdict

import surebrief
from surebrief.reading import read
from surebrief_app.api import models
from tests.support.service import Service, outcome

INBOX = read("examples/inbox.rss")
FIRST, LATER = "examples/story/first", "examples/story/later"


def test_a_job_gives_the_librarys_digest(client):
    request = {"documents": [*map(asdict, INBOX)], "digest": True, "stories": 2}
    job = outcome(client, client.post("/v1/jobs", json=request).json()["id"])
    assert (job["summary"], job["digest"]) == (None, surebrief.digest(INBOX, stories=2).to_dict())
    assert models.Job.model_validate(job).digest.left_out
    refused = client.post("/v1/jobs", json={**request, "digest": False})
    assert refused.status_code == 422 and "limits a digest" in refused.text


def test_each_story_of_a_topic_has_a_timeline(client):
    topic = f"/v1/topics/{client.post('/v1/topics', json={'name': 'inbox', 'digest': True}).json()['id']}"
    told = []
    for documents in ([*INBOX, *read(FIRST)], read(LATER)):
        client.post(f"{topic}/articles", json={"documents": [*map(asdict, documents)]}).raise_for_status()
        told.append(outcome(client, client.post(f"{topic}/briefs").json()["id"])["digest"])
    (flood,) = told[1]["stories"]
    listed = models.Page[models.ListedStory].model_validate_json(client.get(f"{topic}/stories").text).items
    assert len(listed) == len(told[0]["stories"]) and (listed[0].number, listed[0].updates) == (flood["number"], 2)
    timeline = client.get(f"{topic}/stories/{flood['number']}").json()["items"]
    assert timeline[0]["story"] == flood and timeline[1]["story"] in told[0]["stories"]
    assert [each["digest"] for each in client.get(f"{topic}/export").json()["briefs"]] == told
    assert client.get(f"{topic}/stories/99").status_code == 404
    assert client.patch(topic, json={"digest": None}).status_code == 409
    assert client.delete(topic).status_code == 204


def test_follow_remembers_that_a_topic_is_a_digest(tmp_path):
    run = Service(tmp_path).run
    assert run("follow", "inbox", "examples/inbox.rss", FIRST, "--digest").stdout.count("\n\n") > 2
    (flood,) = json.loads(run("follow", "inbox", LATER, "--format", "json").stdout)["stories"]
    assert flood["status"] == "continuing"
    assert flood["headline"] in run("topics", "show", "inbox", "--last", "1").stdout
