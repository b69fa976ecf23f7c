"""What one tenant sends cannot take the workers, the API's memory or the disk from the others."""

import json
import select
import socket
import sys
from contextlib import ExitStack

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.generated import articles
from surebrief_storage import tenants, usage
from tests.support.processes import eventually, is_running
from tests.support.service import Service, outcome, submit

TEXT = "The bridge closed on Monday."
PLAIN = {"documents": [TEXT]}
JSON = {"Content-Type": "application/json"}
HEAVY = json.dumps({"documents": [TEXT + " " * 600_000]}).encode()
IMPATIENT = (
    "from surebrief_app.api import gate; gate.STALL_SECONDS = 1; from surebrief_app.cli.main import main; main()"
)


@pytest.fixture
def announce():
    """Sends a request's head alone. The server says "100" when it wants the body."""
    with ExitStack() as stack:

        def send(client, length, line="POST /v1/jobs"):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", client.base_url.port), 60))
            head = f"{line} HTTP/1.1\r\nHost: x\r\nAuthorization: {client.headers['Authorization']}\r\n"
            head += f"Content-Type: application/json\r\nExpect: 100-continue\r\nContent-Length: {length}\r\n\r\n"
            connection.sendall(head.encode())
            return connection

        yield send


def status(connection):
    return int(connection.recv(65_536).split()[1])


def answered(connections):
    return select.select(connections, [], [], 0)[0]


def test_one_tenant_uses_every_worker_but_the_spare(client, new_client, mischief, tag):
    jobs = [submit(client, **mischief.request(tag)) for _ in range(4)]
    mischief.wait_for_run(tag, attempt=2)
    other = new_client()
    assert other.get(f"/v1/jobs/{submit(other, **PLAIN)}?wait=20").json()["status"] == "succeeded"
    assert len(mischief.runs(tag)) == 2
    # A deleted job's worker is busy until it is replaced, so the next job must not take the spare.
    client.delete(f"/v1/jobs/{jobs[0]}")
    mischief.wait_for_run(tag, attempt=3)
    assert sum(map(is_running, mischief.runs(tag))) == 2


@pytest.mark.parametrize("field", ["id", "title", "url", "publisher", "date"])
def test_each_field_has_a_limit(client, field):
    topic = client.post("/v1/topics", json={"name": "a"}).json()["id"]
    documents = [TEXT, {"text": TEXT, field: "2026-03-05" + " " * 8_000}]
    for path, body in (
        ("/v1/jobs", {"documents": documents}),
        ("/v1/jobs/batch", {"jobs": [PLAIN, {**PLAIN, "history": documents}]}),
        (f"/v1/topics/{topic}/articles", {"documents": documents}),
    ):
        response = client.post(path, json=body)
        assert response.status_code == 413 and f"the {field} of number 2" in response.text


def test_every_field_counts_as_usage(service):
    key = service.add_tenant("counted")
    client, document = service.client(key), {"text": TEXT, "id": "a", "title": "t" * 100, "url": "u" * 1_000}
    submit(client, documents=[document], query="bridge")
    topic = client.post("/v1/topics", json={"name": "a"}).json()["id"]
    client.post(f"/v1/topics/{topic}/articles", json={"documents": [document]})
    used = usage.of_tenant(service.db, tenants.authenticate(service.db, key).id)
    assert used.submitted_characters == 2 * (len(TEXT) + 1_101) + len("bridge")


def test_a_body_that_is_cheap_to_send_and_dear_to_parse_is_refused(new_client):
    client = new_client(max_request_bytes=7_000_000)
    costly = {
        "JSON values": [
            json.dumps({"documents": [[]] * 1_000_001}, separators=",:").encode(name) for name in ("utf-8", "utf-16")
        ],
        "100,000 documents": [json.dumps({"documents": ["a"] * 60_000, "history": ["a"] * 60_000})],
        "1,000 keys": [json.dumps({**PLAIN, "use": dict.fromkeys(range(1_001), 0)})],
        "settings": [json.dumps({**PLAIN, "options": {"pagerank": {"damping": "0.5" + "0" * 10_000}}})],
        "control characters": [json.dumps({"documents": ["a" + "\x7f" * 4_000_000]}, ensure_ascii=False)],
    }
    for cause, bodies in costly.items():
        for body in bodies:
            response = client.post("/v1/jobs", content=body, headers=JSON)
            assert response.status_code == 413 and cause in response.text
    assert client.post("/v1/topics", json={"name": "commas", "query": '[",' * 30_000}).status_code == 201


@given(
    st.recursive(
        st.text('a,[{"\\'),
        lambda inner: st.lists(inner, min_size=1) | st.dictionaries(st.text('",\\'), inner, min_size=1),
    )
)
def test_values_are_counted_whatever_their_strings_hold(value):
    from surebrief_app.api.bodies import count_values

    def inside(value):
        members = () if isinstance(value, str) else value if isinstance(value, list) else value.values()
        return sum(1 + inside(each) for each in members)

    assert count_values(json.dumps(value).encode()) == inside(value)


def test_a_heavy_body_over_the_rate_is_not_read_unless_it_is_a_repeat(new_client, announce):
    client, once = new_client(jobs_per_minute=1), {**JSON, "Idempotency-Key": "once"}
    first = client.post("/v1/jobs", content=HEAVY, headers=once).json()["id"]
    assert status(announce(client, len(HEAVY))) == 429
    assert client.post("/v1/jobs", content=HEAVY, headers=once).json()["id"] == first


def test_a_tenants_heavy_bodies_are_read_one_at_a_time(client, new_client, announce):
    first = announce(client, len(HEAVY))
    assert status(first) == 100
    waiting = [announce(client, len(HEAVY)) for _ in range(64)]
    refused = eventually(lambda: answered(waiting))[0]
    assert status(refused) == 429
    waiting.remove(refused)
    assert client.get("/v1/me").status_code == 200
    assert new_client().post("/v1/jobs", content=HEAVY, headers=JSON).status_code == 202
    assert not answered(waiting)
    first.sendall(HEAVY)
    assert (status(first), status(eventually(lambda: answered(waiting))[0])) == (202, 100)


def test_a_client_that_stalls_loses_its_turn(tmp_path, announce):
    with Service(tmp_path) as service:
        service.wait_until_ready(
            service.launch([sys.executable, "-c", IMPATIENT, "serve", "--port", str(service.port), "--workers", "0"])
        )
        client = service.client(service.add_tenant("a"))
        sending = announce(client, len(HEAVY))
        assert [status(sending), status(sending)] == [100, 408]
        topic = "/v1/topics/" + client.post("/v1/topics", json={"name": "a"}).json()["id"]
        client.post(f"{topic}/articles", json={"documents": ["a" * 19_000_000]}).raise_for_status()
        assert status(announce(client, 0, f"GET {topic}/export")) in (100, 200)
        assert client.post("/v1/jobs", content=HEAVY, headers=JSON).status_code == 202


def test_a_page_of_large_briefs_ends_early_and_the_pages_hold_them_all(client):
    topic = "/v1/topics/" + client.post("/v1/topics", json={"name": "a"}).json()["id"]
    for number, size in enumerate((9_000_000, 1_500_000, 1_500_000, 1_500_000)):
        client.post(f"{topic}/articles", json={"documents": [f"Ship {number} has arrived." + " " * size]})
        assert outcome(client, client.post(f"{topic}/briefs").json()["id"])["summary"]["sentences"]
    for path in (f"{topic}/briefs", f"{topic}/articles", f"{topic.replace('v1', 'web')}/briefs"):
        pages, cursor = [], {}
        while cursor is not None:
            page = client.get(path, params=cursor).json()
            pages.append([each["number"] for each in page["items"]])
            cursor = page["next"] and {"cursor": page["next"]}
        assert pages == [[4, 3], [2], [1]]


def test_a_small_request_cannot_make_a_huge_result_or_page(client):
    text = " ".join(each.text for each in articles(140_000))
    request = {"sentences": 6_000, "recipe": "grsum", "use": {"composer": "top"}}
    job = outcome(client, submit(client, documents=[{"text": text, "id": "i" * 4_000}], **request))
    assert "Ask for a shorter one" in job["error"]
    for label, expected in (("Bridge", 200), ('"' * 200, 413)):
        document = {"text": text, "title": label, "publisher": label}
        job = outcome(client, submit(client, documents=[document], **request | {"sentences": 4_000}))
        assert client.get(f"/web/jobs/{job['id']}/brief").status_code == expected


def test_what_a_tenant_stores_has_a_quota_and_deleting_makes_room(new_client):
    client, large = new_client(max_stored_bytes=100_000, max_running=0), {"documents": [TEXT + " " * 60_000]}
    topic = "/v1/topics/" + client.post("/v1/topics", json={"name": "a"}).json()["id"]
    job = submit(client, **large)
    for path in ("/v1/jobs", f"{topic}/articles"):
        response = client.post(path, json=large)
        assert response.status_code == 413 and "100,000 stored bytes" in response.text
    assert client.patch(topic, json={"query": "q" * 60_000}).status_code == 413
    client.post(f"/v1/jobs/{job}/cancel")
    assert client.post(f"{topic}/articles", json=large).status_code == 200
    assert client.post("/v1/jobs", json=large).status_code == 413
    client.delete(topic)
    assert submit(client, **large)
