"""The real `surebrief serve` and `surebrief worker`, as processes on loopback."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

import httpx

from surebrief_storage import tenants
from surebrief_storage.database import Database
from surebrief_storage.settings import Settings
from tests.support.processes import eventually, free_port, kill_group

SUREBRIEF = (sys.executable, "-m", "surebrief_app")


class Service:
    """Embedded in `folder`, unless it is given the two URLs. `variables` go into every process's environment."""

    def __init__(self, folder, database_url=None, broker_url=None, **variables):
        self.settings = Settings(Path(folder, "home"), database_url, broker_url)
        self.log_path = Path(folder, "service.log")
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("SUREBRIEF_")},
            "SUREBRIEF_HOME": str(self.settings.home),
            "SUREBRIEF_DATABASE_URL": database_url or "",
            "SUREBRIEF_BROKER_URL": broker_url or "",
            **variables,
        }
        self._processes, self._clients = [], []

    @cached_property
    def db(self):
        return Database(self.settings)

    @property
    def log(self):
        return self.log_path.read_text()

    def start(self, *arguments, **variables):
        return self.launch([*SUREBRIEF, *map(str, arguments)], **variables)

    def launch(self, command, **variables):
        with self.log_path.open("a") as log:
            process = subprocess.Popen(
                command,
                env={**self.environment, **variables},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self._processes.append(process)
        return process

    def serve(self, workers=1, **variables):
        self.server = self.start("serve", "--port", self.port, "--workers", workers, **variables)
        self.wait_until_ready(self.server)
        return self.server

    def wait_until_ready(self, server):
        with httpx.Client(base_url=self.url) as http:

            def is_ready():
                assert server.poll() is None, self.log
                with suppress(httpx.TransportError):
                    return http.get("/readyz").is_success

            eventually(is_ready)

    def worker(self, workers=1):
        return self.start("worker", "--workers", workers)

    def run(self, *arguments, **variables):
        """A command that ends by itself."""
        command, environment = [*SUREBRIEF, *map(str, arguments)], {**self.environment, **variables}
        return subprocess.run(command, env=environment, input="", capture_output=True, text=True, timeout=120)

    def add_tenant(self, name, **limits):
        """Returns its key."""
        return tenants.add(self.db, name, **limits)

    def client(self, key=None):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._clients.append(httpx.Client(base_url=self.url, headers=headers, timeout=90))
        return self._clients[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        for process in self._processes:
            kill_group(process)
        if "db" in vars(self):
            self.db.close()


@contextmanager
def embedded_service(folder, workers=1, **variables):
    with Service(folder, **variables) as service:
        service.serve(workers)
        yield service


def submit(client, **request):
    """Returns the job's id."""
    response = client.post("/v1/jobs", json=request)
    assert response.status_code == 202, response.text
    return response.json()["id"]


def outcome(client, job_id):
    job = client.get(f"/v1/jobs/{job_id}", params={"wait": 60}).raise_for_status().json()
    assert job["finished_at"], job
    return job
