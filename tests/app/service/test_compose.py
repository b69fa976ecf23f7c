"""The compose file is validated, and its commands are run as local processes. No image is built."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import eventually, free_port
from tests.support.servers import program
from tests.support.service import Service, outcome, submit

ROOT = Path(__file__).parents[3]
PASSWORDS = {"POSTGRES_PASSWORD": "first1secret", "REDIS_PASSWORD": "second2secret"}


@pytest.fixture(scope="module")
def compose():
    for command in (["docker-compose"], ["docker", "compose"]):
        if shutil.which(command[0]) and not subprocess.run([*command, "version"], capture_output=True).returncode:
            return [
                *command,
                "--env-file",
                os.devnull,
                "-f",
                str(ROOT / "docker-compose.yml"),
                "config",
                "--format=json",
            ]
    pytest.skip("Docker Compose is not installed")


def resolve(compose, variables):
    basics = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
    return subprocess.run(compose, env={**basics, **variables}, capture_output=True, text=True)


@pytest.fixture
def services(compose):
    return json.loads(resolve(compose, PASSWORDS).stdout)["services"]


@pytest.mark.parametrize("name", PASSWORDS)
def test_there_is_no_default_password(compose, name):
    result = resolve(compose, {**PASSWORDS, name: ""})
    assert result.returncode and name in result.stderr


def test_only_the_api_is_published_and_all_are_checked(services):
    published = [(name, port["host_ip"]) for name, each in services.items() for port in each.get("ports", ())]
    assert published == [("api", "127.0.0.1")]
    assert all(each["healthcheck"]["test"] for each in services.values())
    assert services["postgres"]["volumes"][0]["type"] == "volume"
    assert re.findall(r"^USER (\w+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[-1] not in ("root", "0")


def test_its_commands_run_a_job_and_pass_their_health_checks(services, postgres, tmp_path):
    postgres.run(f"CREATE ROLE surebrief LOGIN PASSWORD '{PASSWORDS['POSTGRES_PASSWORD']}'")
    postgres.run("CREATE DATABASE surebrief OWNER surebrief")
    folders = [Path(sys.executable).parent, *(Path(program(name)).parent for name in ("pg_isready", "redis-server"))]
    with Service(tmp_path, PATH=os.pathsep.join([*map(str, folders), os.environ["PATH"]])) as host:
        # Containers' names and ports become loopback's. Nothing else changes.
        local = {"@postgres:": "@127.0.0.1:", "@redis:": "@127.0.0.1:", "0.0.0.0": "127.0.0.1"}
        local |= {"5432": str(postgres.port), "6379": str(free_port()), "8000": str(host.port)}
        text = re.sub("|".join(map(re.escape, local)), lambda match: local[match[0]], json.dumps(services))
        services = json.loads(text)

        def run_in(name, command):
            variables = {**host.environment, **services[name]["environment"]}
            return subprocess.run(command, env=variables, capture_output=True, text=True)

        def is_healthy(name):
            kind, *command = services[name]["healthcheck"]["test"]
            return not run_in(name, ["sh", "-c", *command] if kind == "CMD-SHELL" else command).returncode

        assert not any(map(is_healthy, ("redis", "api", "worker")))
        services["redis"]["command"] += ["--bind", "127.0.0.1"]
        for name in ("redis", "api", "worker"):
            host.launch(services[name]["command"], **services[name]["environment"])
        for name in services:
            eventually(lambda name=name: is_healthy(name))
        client = host.client(run_in("api", ["surebrief", "tenant", "add", "newsroom"]).stdout.strip())
        assert outcome(client, submit(client, documents=["It rained."]))["summary"]["text"] == "It rained."
        assert not any(password in host.log for password in PASSWORDS.values())
