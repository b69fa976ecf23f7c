import json
import re
from collections import defaultdict
from pathlib import Path

import surebrief
from tests.support.service import outcome, submit

PLAIN = {"documents": ["The bridge closed on Monday. Repairs may take a year."]}
BODIES = {"add_articles": PLAIN, "change_topic": {"query": "mine"}}


def operations(service):
    paths = service.client().get("/openapi.json").json()["paths"]
    return [(method, path, each) for path in paths if path.startswith("/v1") for method, each in paths[path].items()]


def test_every_route_needs_a_key_and_says_so(service):
    found = operations(service)
    assert len(found) > 15
    for client in (service.client(), service.client("sb_wrong")):
        for method, path, operation in found:
            response = client.request(method, path, content=b"{not json")
            assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")
            assert operation["security"] and "401" in operation["responses"]


def test_another_tenants_id_is_unknown_on_every_route(service, client, new_client):
    ids = {"job_id": submit(client, **PLAIN), "topic_id": client.post("/v1/topics", json={"name": "a"}).json()["id"]}
    stranger = new_client()
    for method, path, operation in operations(service):
        if "{" in path:
            answers = [
                stranger.request(
                    method,
                    path.format_map(defaultdict(lambda: "1", each)) + "?status=pending",
                    json=BODIES.get(operation["operationId"]),
                )
                for each in (ids, dict.fromkeys(ids, "0" * 32), dict.fromkeys(ids, "%00"))
            ]
            assert {(each.status_code, each.text) for each in answers} == {(404, answers[1].text)}, path
            assert "404" in operation["responses"]
    assert stranger.get("/v1/jobs").json()["items"] == stranger.get("/v1/topics").json()["items"] == []
    assert outcome(client, ids["job_id"])["status"] == "succeeded"
    assert client.get(f"/v1/topics/{ids['topic_id']}").json()["articles"] == 0


def test_the_operator_manages_keys_defaults_and_usage(service):
    added = service.run("tenant", "add", "desk", "--recipe", "ctsum", "--set", "grasshopper.damping=0.5")
    assert re.fullmatch(r"sb_\w+\n", added.stdout)
    old = service.client(added.stdout.strip())
    assert service.run("tenant", "set", "desk", "--set", "pagerank.damping=0.6", "--keep-days", 2).returncode == 0
    request = {**PLAIN, "options": {"pagerank": {"certainty_weight": 2}}}
    expected = surebrief.summarize(
        **PLAIN, recipe="ctsum", options={"pagerank": {"damping": 0.6, "certainty_weight": 2}}
    )
    assert outcome(old, submit(old, **request))["summary"] == expected.to_dict()
    assert outcome(old, submit(old, **PLAIN, recipe="whusum"))["summary"]["options"]["grasshopper"]["damping"] == 0.5

    new = service.client(service.run("tenant", "rotate", "desk", "--keep-old").stdout.strip())
    report = json.loads(service.run("tenant", "show", "desk").stdout)
    assert (report["usage"]["jobs"]["succeeded"], report["limits"]["keep_days"]) == (2, 2)
    assert old.get("/v1/me").json()["limits"] == report["limits"]
    service.run("tenant", "revoke", "desk", report["keys"][0]["prefix"])
    assert [each.get("/v1/me").status_code for each in (old, new)] == [401, 200]
    newest = service.client(service.run("tenant", "rotate", "desk").stdout.strip())
    assert [each.get("/v1/me").status_code for each in (new, newest)] == [401, 200]
    assert "desk\t1\t2\t0\t0\t0" in service.run("tenant", "list").stdout.splitlines()

    for refused in (("add", "desk"), ("set", "desk", "--set", "pagerank.damping=9"), ("show", "nobody")):
        result = service.run("tenant", *refused)
        assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    service.run("tenant", "remove", "desk")
    assert newest.get("/v1/me").status_code == 401


def test_paths_and_models_are_the_operators_alone(service, client, tmp_path):
    path = str(tmp_path / "model")
    attempts = [
        {"use": {"analyzer": "spacy"}, "options": {"spacy": {"pipeline": path}}},
        {"options": {"cues": {"model": path}}},
        {"use": {"relevance": "mischief"}, "options": {"mischief": {"lexicon_path": path}}},
    ]
    topic = "/v1/topics/" + client.post("/v1/topics", json={"name": "a"}).json()["id"]
    for attempt in attempts:
        for response in (
            client.post("/v1/jobs", json={**PLAIN, **attempt}),
            client.post("/v1/jobs/batch", json={"jobs": [{**PLAIN, **attempt}]}),
            client.post("/v1/topics", json={"name": "b", **attempt}),
            client.patch(topic, json=attempt),
        ):
            assert response.status_code == 422 and "you may set" in response.text
    offered = {each["name"]: each["options"] for each in client.get("/v1/components").json()["components"]}
    assert "spacy" not in offered and set(offered["mischief"]) == {"act", "tag"}


def test_the_operators_paths_are_in_no_answer(service, tmp_path):
    model = tmp_path / "Zebulon.json"
    model.write_bytes(Path("tests/plugins/certainty/cues_format_1.json").read_bytes())
    client = service.client(service.run("tenant", "add", "hidden", "--set", f"cues.model={model}").stdout.strip())
    topic = "/v1/topics/" + client.post("/v1/topics", json={"name": "a"}).json()["id"]
    jobs = [outcome(client, client.post(f"{topic}/briefs").json()["id"]), outcome(client, submit(client, **PLAIN))]
    client.post(f"{topic}/articles", json=PLAIN)
    jobs.append(outcome(client, client.post(f"{topic}/briefs").json()["id"]))
    assert jobs[1]["summary"]["options"] == {**surebrief.summarize(**PLAIN).to_dict()["options"], "cues": {}}
    model.unlink()
    jobs.append(outcome(client, submit(client, **PLAIN)))
    assert [job["status"] for job in jobs] == ["succeeded"] * 3 + ["failed"]
    paths = ["/v1/me", "/v1/components", "/v1/jobs", f"{topic}/briefs", f"{topic}/export"]
    paths += [f"/web/jobs/{jobs[1]['id']}/brief?format={form}" for form in ("html", "markdown")]
    answers = [client.get(path).raise_for_status().text for path in paths]
    answers.append(client.post(f"/v1/jobs/{jobs[1]['id']}/cancel").text)
    assert "Zebulon" not in str([jobs, answers]) and "Zebulon" in service.log
    assert "damping" in client.post("/v1/jobs", json={**PLAIN, "options": {"pagerank": {"damping": 7}}}).text


def test_a_path_or_url_is_only_text(service, client, tmp_path):
    (tmp_path / "secret.txt").write_text("The code is 1234.")
    for address in (str(tmp_path / "secret.txt"), f"{service.url}/healthz"):
        assert outcome(client, submit(client, documents=[address]))["summary"]["text"] == address


def test_a_large_body_is_refused_with_or_without_its_length(new_client):
    client = new_client(max_request_bytes=1_000)
    body = json.dumps({"documents": ["It rained. " * 100]}).encode()
    for content in (body, iter([body[:600], body[600:]])):
        response = client.post("/v1/jobs", content=content, headers={"Content-Type": "application/json"})
        assert response.status_code == 413 and "1,000 bytes" in response.text
    assert submit(client, **PLAIN)


def test_a_full_queue_and_a_high_rate_say_when_to_retry(new_client, mischief, tag):
    crowded, hasty = new_client(max_running=1, max_queued=1), new_client(jobs_per_minute=1)
    submit(crowded, **mischief.request(tag))
    mischief.wait_for_run(tag)
    for client in (crowded, hasty):
        submit(client, **PLAIN)
        response = client.post("/v1/jobs", json=PLAIN)
        assert response.status_code == 429 and 1 <= int(response.headers["Retry-After"]) <= 60
        assert client.post("/v1/jobs/batch", json={"jobs": [PLAIN] * 2}).status_code == 413


def test_logs_metrics_and_the_database_give_nothing_away(service, mischief, tag):
    key = service.add_tenant("Quillfeather")
    client = service.client(key)
    job = submit(client, **mischief.request(tag, "raise", "Vorpalgate was covered up."))
    assert outcome(client, job)["status"] == "failed"
    client.get(f"/v1/Vorpalgate?key={key}")
    metrics = service.client().get("/metrics").text
    assert job in service.log and 'handler="submit_job"' in metrics and "surebrief_jobs_queued" in metrics
    assert not any(secret in service.log + metrics for secret in (key, "Vorpalgate", "Quillfeather"))
    assert job not in metrics
    with service.db.read() as connection:
        assert key not in str(connection.exec_driver_sql("SELECT * FROM keys").all())
    assert "surebrief tenant add NAME" in service.log


def test_submit_prints_what_summarize_prints(service):
    arguments = ("examples/story/later", "--since", "examples/story/first", "-q", "aid", "-w", 60, "-f", "json")
    remote = {"SUREBRIEF_SERVER": service.url, "SUREBRIEF_KEY": service.add_tenant("submitter")}
    assert service.run("submit", *arguments, **remote).stdout == service.run("summarize", *arguments).stdout != ""
    for extra, cause in ((("--key", "wrong"), "valid key"), (("-w", 1), "No sentence fits")):
        result = service.run("submit", "examples/story/later", *extra, **remote)
        assert result.returncode == 1 and cause in result.stderr and "Traceback" not in result.stderr
