"""The page's own routes, without a browser."""

import json
from concurrent.futures import ThreadPoolExecutor

from benchmarks.formats import WRITERS
from surebrief import Document
from tests.support.processes import eventually
from tests.support.service import Service, outcome, submit

TEXT = "The harbour closed on Monday after the storm."
# A reader from outside, as any library might behave on a file made to break it.
FRAGILE_READER = """
import os, pathlib, time
from surebrief import Component, hookimpl

class Fragile(Component, frozen=True):
    name = "fragile"
    formats = (".fragile",)

    def read(self, data, name):
        pathlib.Path(__file__).with_name("started").touch()
        {b"hang": lambda: time.sleep(600), b"crash": lambda: os._exit(1), b"swell": lambda: bytearray(3 << 30)}[data]()

@hookimpl
def surebrief_readers():
    return [Fragile]
"""


def send(client, name, data):
    return client.post("/web/files", params={"name": name}, content=data)


def test_briefs_are_their_tenants_alone(site, account, stranger):
    api = account.api
    job = outcome(api, submit(api, documents=[TEXT]))["id"]
    topic = api.post("/v1/topics", json={"name": "Storm", "digest": True}).json()["id"]
    api.post(f"/v1/topics/{topic}/articles", json={"documents": [TEXT]})
    outcome(api, api.post(f"/v1/topics/{topic}/briefs").json()["id"])
    for path in (
        f"/web/jobs/{job}/brief",
        *(f"/web/topics/{topic}/{part}" for part in ("briefs", "stories/1", "watch")),
    ):
        assert [each.get(path).status_code for each in (api, stranger.api, site.client())] == [200, 404, 401]
    assert send(site.client(), "a.txt", TEXT).status_code == 401


def test_a_failed_job_has_no_brief(account):
    job = outcome(account.api, submit(account.api, documents=[TEXT], words=2))["id"]
    assert account.api.get(f"/web/jobs/{job}/brief").status_code == 409


def test_every_answer_carries_the_policy_and_only_assets_are_served(site):
    statuses = {"/": 200, "/assets/js/main.js": 200, "/v1/me": 401, "/assets/%2e%2e/site.py": 404, "/assets/js": 404}
    for path, status in statuses.items():
        response = site.client().get(path)
        assert response.status_code == status
        assert response.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")


def test_a_files_name_is_only_a_label(site, account, tmp_path):
    (tmp_path / "private.txt").write_text("Not for tenants.")
    for name in (str(tmp_path / "private.txt"), f"{site.url}/healthz", "-"):
        assert [each["text"] for each in send(account.api, name, TEXT).json()["documents"]] == [TEXT]
    assert send(account.api, "empty.txt", b"").json() == {"detail": "empty.txt: It has no text."}


def test_any_text_comes_back_whole(account):
    text = f"{TEXT} 🌊 \ud83d"
    assert send(account.api, "a.json", json.dumps([{"text": text}])).json()["documents"][0]["text"] == text


def test_files_count_against_the_tenants_limits(account):
    inflating = WRITERS[".docx"]([Document(f"{TEXT} " * 10_000, "a", "Storm", "2026-03-05")])
    account.limit(max_request_bytes=len(inflating), jobs_per_minute=2)
    assert send(account.api, "a.txt", b"a" * (len(inflating) + 1)).status_code == 413
    refused = send(account.api, "a.docx", inflating)
    assert (refused.status_code, "Its text is over your limit" in refused.text) == (413, True)
    throttled = [send(account.api, "a.txt", TEXT) for _ in range(2)][-1]
    assert throttled.status_code == 429
    assert int(throttled.headers["retry-after"]) > 0


def test_a_file_that_breaks_its_reader_harms_nobody_else(tmp_path):
    (tmp_path / "fragile.py").write_text(FRAGILE_READER)
    metadata = tmp_path / "fragile-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: fragile\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[surebrief]\nfragile = fragile\n")
    with ThreadPoolExecutor() as pool, Service(tmp_path, PYTHONPATH=str(tmp_path)) as service:
        service.serve(workers=0)
        owner, other = (service.client(service.add_tenant(name)) for name in ("owner", "other"))
        for fault in ("crash", "swell"):
            assert "damaged, or needs too much memory" in send(owner, "a.fragile", fault).json()["detail"]
        hasty = service.client(service.add_tenant("hasty", job_seconds=1))
        assert "took over 1 s" in send(hasty, "a.fragile", "hang").json()["detail"]

        (tmp_path / "started").unlink()
        stuck = pool.submit(send, owner, "a.fragile", "hang")
        eventually((tmp_path / "started").exists)
        assert send(other, "a.txt", TEXT).status_code == 200
        assert not stuck.done()
