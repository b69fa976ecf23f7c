from tests.support.fixtures import add_tenant, db, postgres, settings  # noqa: F401
