"""Every test runs against Redis and PostgreSQL. Those marked ON_BOTH_BACKENDS also run against the embedded service."""

import shutil
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

import pytest
from playwright.sync_api import expect

from surebrief_storage import tenants
from tests.app.web.browsing import CHROMIUM, chromium, sign_in
from tests.support.fixtures import postgres  # noqa: F401
from tests.support.outside import PostOffice, Site
from tests.support.servers import Redis
from tests.support.service import Service

_OUTSIDE = "127.0.0.2"
_numbers = count(1)


@dataclass
class Account:
    site: Service
    name: str
    key: str

    @property
    def api(self):
        return self.site.client(self.key)

    @property
    def tenant(self):
        return tenants.named(self.site.db, self.name)

    def limit(self, **limits):
        tenants.configure(self.site.db, self.tenant.id, self.tenant.defaults, **limits)


@pytest.fixture(scope="session")
def post():
    with PostOffice() as server:
        yield server


@pytest.fixture
def outside():
    """A web site that the service may poll and deliver to."""
    with Site(_OUTSIDE) as server:
        yield server


@contextmanager
def _serving(folder, post, *urls):
    with Service(folder, *urls, **post.variables, SUREBRIEF_ALLOW_NETWORKS=f"{_OUTSIDE}/32") as service:
        service.environment["SUREBRIEF_PUBLIC_URL"] = service.url
        service.serve()
        yield service


@pytest.fixture(scope="session")
def embedded_site(tmp_path_factory, post):
    with _serving(tmp_path_factory.mktemp("site"), post) as service:
        yield service


@pytest.fixture(scope="session")
def servers_site(tmp_path_factory, post, postgres):  # noqa: F811
    with (
        Redis() as redis,
        _serving(tmp_path_factory.mktemp("site"), post, postgres.new_database(), redis.url) as service,
    ):
        yield service


@pytest.fixture
def backend():
    """Where the servers are not installed, the page is still tested."""
    return "servers" if shutil.which("redis-server") and shutil.which("psql") else "embedded"


@pytest.fixture
def site(request, backend):
    return request.getfixturevalue(f"{backend}_site")


def _new_account(site):
    name = f"desk-{next(_numbers)}"
    return Account(site, name, site.add_tenant(name))


@pytest.fixture
def account(site):
    return _new_account(site)


@pytest.fixture
def stranger(site):
    return _new_account(site)


# Playwright keeps an event loop running in this thread, which would break other modules' tests.
@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("chromium is not on PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture
def device():
    return {"viewport": {"width": 1280, "height": 800}}


@pytest.fixture
def tolerated():
    """Parts of the console errors that a test expects. Chromium logs every refused request."""
    return []


@pytest.fixture
def tab(browser, device, tolerated):
    """Fails the test on a console error, which a policy violation is too, or on a request that leaves loopback."""
    faults = []

    def check_message(message):
        if message.type in ("error", "warning") and not any(part in message.text for part in tolerated):
            faults.append(message.text)

    def check_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "blob:")):
            faults.append(request.url)

    with browser.new_context(reduced_motion="reduce", **device) as context:
        context.on("console", check_message)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", check_request)
        yield context.new_page()
    assert not faults


@pytest.fixture
def page(tab, site, account):
    """Signed in."""
    tab.goto(site.url)
    sign_in(tab, account.key)
    expect(tab.get_by_role("heading", name="New brief")).to_be_visible()
    return tab
