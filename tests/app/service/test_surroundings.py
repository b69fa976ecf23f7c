"""The service among poolers, proxies, certificates and other programs' settings."""

import json
import socket
import socketserver
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import quote

import psycopg
import pytest

from tests.support.processes import eventually
from tests.support.servers import pgbouncer, redis_with_tls
from tests.support.service import Service, submit

PLAIN = {"documents": ["The bridge closed on Monday."]}
PASSWORD = "Open/Sesame?#@:;+"


def run_jobs(service, count=1):
    service.serve(workers=2)
    key = service.add_tenant("a")

    def run(client):
        return [client.get(f"/v1/jobs/{submit(client, **PLAIN)}?wait=30").json()["status"] for _ in range(count)]

    with ThreadPoolExecutor(4) as pool:
        assert [*pool.map(run, [service.client(key) for _ in range(4)])] == [["succeeded"] * count] * 4
    assert "WARNING" not in service.log


def test_a_pooler_in_transaction_mode_works_and_is_left_as_it_was(tmp_path, postgres):
    with pgbouncer(postgres, postgres.new_database()) as url, Service(tmp_path, url) as service:
        run_jobs(service, 20)
        with psycopg.connect(url) as neighbour:
            assert neighbour.execute("SHOW idle_in_transaction_session_timeout").fetchone() == ("0",)


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
def test_the_databases_default_isolation_does_not_matter(tmp_path, postgres, level):
    url = postgres.new_database()
    postgres.run(f"ALTER DATABASE {url.rpartition('/')[2]} SET default_transaction_isolation = '{level}'")
    with Service(tmp_path, url) as service:
        run_jobs(service, 20)


def test_a_read_only_database_is_not_ready_and_the_log_says_why(tmp_path, postgres):
    url = postgres.new_database()
    with Service(tmp_path, url) as service:
        client = service.client(service.add_tenant("a"))
        service.serve(workers=0)
        name = url.rpartition("/")[2]
        postgres.run(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        postgres.run(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
        assert (client.post("/v1/jobs", json=PLAIN).status_code, client.get("/readyz").status_code) == (503, 503)
        assert "read-only transaction" in service.log


def test_a_brokers_certificate_is_checked(tmp_path):
    def check(address, query=""):
        return Service(tmp_path, None, f"rediss://:{quote(PASSWORD, '')}@{address}/0{query}").run("worker", "--check")

    trusted = f"?ssl_ca_certs={tmp_path}/redis.crt"
    with redis_with_tls(tmp_path, PASSWORD) as port:
        for refused in (check(f"localhost:{port}"), check(f"127.0.0.1:{port}", trusted)):
            assert refused.returncode == 1 and "certificate verify failed" in refused.stderr
        assert check(f"127.0.0.1:{port}", "?ssl_cert_reqs=none").returncode == 0
        with Service(tmp_path, None, f"rediss://:{PASSWORD}@localhost:{port}/0{trusted}") as service:
            run_jobs(service)


@pytest.mark.parametrize(
    "url",
    [
        "redis://:Open/Sesame",
        "redis://:Open/Sesame@127.0.0.1:port/0",
        "redis://:Sesame@127.0.0.1/zero",
        "redis://:Sesame@127.0.0.1/0?socket_timeout=soon",
        "redis://127.0.0.1/0?Sesame=1",
        "redis://:Sesame@127.0.0.1/0?ssl_cert_reqs=required",
        "rediss://:Sesame@127.0.0.1/0?ssl_ca_certs=absent.pem",
    ],
)
def test_a_faulty_broker_url_stops_the_start_with_one_line_and_no_password(tmp_path, url):
    result = Service(tmp_path, None, url).run("worker", "--check")
    assert result.stderr.startswith("Error: SUREBRIEF_BROKER_URL") and len(result.stderr.splitlines()) == 1
    assert "Open" not in result.stderr and "Sesame" not in result.stderr


def test_broker_options_work_and_another_programs_celery_settings_are_ignored(tmp_path, broker):
    strays = {f"CELERY_{name}": "absent://" for name in ("RESULT_BACKEND", "BROKER_READ_URL", "BROKER_URL", "LOADER")}
    with Service(tmp_path, None, f"{broker.url}?socket_timeout=5&health_check_interval=10", **strays) as service:
        run_jobs(service)


def test_workers_that_cannot_start_are_not_ready(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import os, sys\nif 'surebrief_workers' in sys.orig_argv: os._exit(1)")
    with Service(tmp_path, PYTHONPATH=str(tmp_path)) as service:
        service.serve(workers=1)
        client = service.client()
        eventually(lambda: client.get("/readyz").status_code == 503, 30)
        assert service.worker().wait(60) == 1 and "Error: The workers keep failing" in service.log


class Socks(socketserver.StreamRequestHandler):
    """Takes every name for loopback."""

    def handle(self):
        self.rfile.read(self.rfile.read(2)[1])
        self.wfile.write(b"\x05\x00")
        self.server.names.append(self.rfile.read(self.rfile.read(5)[4]).decode())
        with socket.create_connection(("127.0.0.1", int.from_bytes(self.rfile.read(2)))) as target:
            self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
            threading.Thread(target=self.relay, args=(target, self.connection), daemon=True).start()
            self.relay(self.connection, target)

    def relay(self, source, target):
        with suppress(OSError):
            while data := source.recv(65_536):
                target.sendall(data)


def test_a_socks_proxy_is_used_but_not_for_loopback(tmp_path):
    with Service(tmp_path) as service, socketserver.ThreadingTCPServer(("127.0.0.1", 0), Socks) as proxy:
        service.serve()
        proxy.names, proxy.daemon_threads = [], True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        cleared = {
            spell(f"{name}_proxy"): "" for name in ("all", "http", "https", "no") for spell in (str.lower, str.upper)
        }
        variables = {**cleared, "SUREBRIEF_KEY": service.add_tenant("a")}

        def run(scheme, *arguments):
            address = f"{scheme}://127.0.0.1:{proxy.server_address[1]}"
            return service.run(*arguments, **variables | {"all_proxy": address})

        named = f"http://briefs.localhost:{service.port}"
        for server in (service.url, named):
            assert json.loads(run("socks5", "submit", "examples/story/first", "--server", server, "-f", "json").stdout)
        assert "Short briefs" in run("socks5", "extract", named).stdout
        assert proxy.names == ["briefs.localhost"] * 2
        assert run("socks4", "submit", "examples/story/first", "--server", named).stderr.startswith("Error: A proxy")
        proxy.shutdown()
