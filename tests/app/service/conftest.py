import uuid

import pytest

from tests.support.fixtures import BACKENDS, broker, postgres, service_urls  # noqa: F401
from tests.support.mischief import Installed
from tests.support.service import Service


@pytest.fixture(scope="package")
def mischief(tmp_path_factory):
    return Installed(tmp_path_factory.mktemp("plugin"))


@pytest.fixture(scope="module", params=BACKENDS)
def service(request, tmp_path_factory, mischief):
    with Service(tmp_path_factory.mktemp("service"), *service_urls(request), **mischief.variables) as running:
        running.serve(workers=2)
        yield running


@pytest.fixture
def new_client(service):
    """Each has a tenant of its own."""
    return lambda **limits: service.client(service.add_tenant(uuid.uuid4().hex, **limits))


@pytest.fixture
def client(new_client):
    return new_client()


@pytest.fixture
def tag(mischief):
    """Names a held job, and lets it go when the test ends."""
    name = uuid.uuid4().hex
    yield name
    mischief.release(name)
