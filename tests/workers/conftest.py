from tests.support.fixtures import add_tenant, broker, db, postgres, settings  # noqa: F401
