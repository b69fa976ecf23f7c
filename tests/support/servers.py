"""Redis and PostgreSQL on loopback, each with its own port and folder."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest
import redis

from tests.support.processes import children, eventually, free_port, kill_group


def program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    path = os.pathsep.join([os.environ["PATH"], *map(str, debian)])
    return shutil.which(name, path=path) or pytest.skip(f"{name} is not installed")


def _answers(attempt, *errors):
    with suppress(*errors):
        attempt()
        return True


class Redis:
    def __init__(self):
        self.port = free_port()
        self._command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL, start_new_session=True)
        eventually(lambda: _answers(lambda: self._run("PING"), redis.ConnectionError))

    def flush(self):
        self._run("FLUSHALL")

    def kill(self):
        kill_group(self.process)

    def _run(self, command):
        with redis.Redis.from_url(self.url) as client:
            client.execute_command(command)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()


class Postgres:
    def __init__(self):
        self._initdb, self._postgres = program("initdb"), program("postgres")
        self.port = free_port()
        # PostgreSQL refuses to run as root.
        self._as = {"user": "postgres", "cwd": "/"} if os.geteuid() == 0 else {}

    def start(self):
        command = [self._postgres, "-D", self._folder, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

        def is_up():
            # After a crash, it refuses to start until the last of the old processes has gone.
            if self.process is None or self.process.poll() is not None:
                self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True, **self._as)
            return _answers(lambda: self.run("SELECT 1"), psycopg.OperationalError)

        eventually(is_up)

    def crash(self):
        self.process.send_signal(signal.SIGSTOP)
        for pid in children(self.process):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        kill_group(self.process)

    def url(self, database):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def run(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        self.run(f"CREATE DATABASE {name}")
        return self.url(name)

    def __enter__(self):
        self._folder, self.process = tempfile.mkdtemp(prefix="surebrief-postgres-"), None
        if self._as:
            shutil.chown(self._folder, "postgres")
        initdb = [self._initdb, "-D", self._folder, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(initdb, check=True, capture_output=True, **self._as)
        access = "host all postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n"
        Path(self._folder, "pg_hba.conf").write_text(access)
        self.start()
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()
        shutil.rmtree(self._folder)
