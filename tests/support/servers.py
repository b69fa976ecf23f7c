"""Redis, PostgreSQL and PgBouncer on loopback, each with its own port and folder."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest
import redis

from tests.support.processes import children, eventually, free_port, kill_group

# PostgreSQL and PgBouncer refuse to run as root.
_AS_POSTGRES = {"user": "postgres", "cwd": "/"} if os.geteuid() == 0 else {}


def program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    path = os.pathsep.join([os.environ["PATH"], *map(str, debian), "/usr/sbin"])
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


def self_signed(folder, name, stem="server"):
    """The files of a certificate for `name`, and of its key."""
    certificate, key = folder / f"{stem}.crt", folder / f"{stem}.key"
    request = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={name}"]
    request += ["-addext", f"subjectAltName=DNS:{name}", "-out", certificate, "-keyout", key]
    subprocess.run(request, check=True, capture_output=True)
    return certificate, key


@contextmanager
def redis_with_tls(folder, password, name="localhost"):
    """Yields its port. Its certificate for `name` is self-signed, in `folder`/redis.crt."""
    (certificate, key), port = self_signed(folder, name, "redis"), free_port()
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", "0", "--save", "", "--requirepass", password]
    command += ["--tls-port", str(port), "--tls-cert-file", certificate, "--tls-key-file", key]
    with _listening([*command, "--tls-auth-clients", "no"], port):
        yield port


@contextmanager
def pgbouncer(postgres, url):
    """Yields the same database's URL through a pooler in transaction mode, with two connections to share."""
    folder, port = Path(postgres_folder()), free_port()
    (folder / "users").write_text('"postgres" ""')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = trust\nauth_file = {folder}/users\n"
        "pool_mode = transaction\ndefault_pool_size = 2\n"
    )
    with _listening([program("pgbouncer"), folder / "pgbouncer.ini"], port, **_AS_POSTGRES):
        yield url.replace(f":{postgres.port}/", f":{port}/")
    shutil.rmtree(folder)


@contextmanager
def _listening(command, port, **options):
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    process = subprocess.Popen(command, start_new_session=True, **quiet, **options)
    try:
        eventually(lambda: _answers(lambda: socket.create_connection(("127.0.0.1", port)).close(), OSError))
        yield
    finally:
        kill_group(process)


def postgres_folder(inside=None):
    folder = tempfile.mkdtemp(prefix="surebrief-postgres-", dir=inside)
    if _AS_POSTGRES:
        shutil.chown(folder, "postgres")
    return folder


class Postgres:
    def __init__(self):
        self._initdb, self._postgres = program("initdb"), program("postgres")
        self.port = free_port()

    def start(self):
        command = [self._postgres, "-D", self._folder, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

        def is_up():
            # After a crash, it refuses to start until the last of the old processes has gone.
            if self.process is None or self.process.poll() is not None:
                self.process = subprocess.Popen(
                    command, stderr=subprocess.DEVNULL, start_new_session=True, **_AS_POSTGRES
                )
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

    def new_database(self, options=""):
        name = f"test_{uuid.uuid4().hex}"
        self.run(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def __enter__(self):
        self._folder, self.process = postgres_folder(), None
        initdb = [self._initdb, "-D", self._folder, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(initdb, check=True, capture_output=True, **_AS_POSTGRES)
        access = "host all postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n"
        Path(self._folder, "pg_hba.conf").write_text(access)
        self.start()
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()
        shutil.rmtree(self._folder)
