"""Fixtures that the storage, worker and service tests share. Each runs embedded, and on real servers."""

from contextlib import closing

import pytest

from surebrief_storage import tenants
from surebrief_storage.database import Database
from surebrief_storage.settings import Settings
from tests.support.servers import Postgres, Redis

BACKENDS = ("embedded", "servers")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="module")
def broker():
    with Redis() as server:
        yield server


def service_urls(request):
    """For a fixture that has BACKENDS as its parameters."""
    if request.param == "embedded":
        return ()
    return request.getfixturevalue("postgres").new_database(), request.getfixturevalue("broker").url


@pytest.fixture(params=("sqlite", "postgresql"))
def settings(request, tmp_path):
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    return Settings(tmp_path / "home", url)


@pytest.fixture
def db(settings):
    with closing(Database(settings)) as opened:
        yield opened


@pytest.fixture
def add_tenant(db):
    return lambda name, **limits: tenants.authenticate(db, tenants.add(db, name, **limits)).id
