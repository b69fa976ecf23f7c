"""Opening the database for a command."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from surebrief_storage.database import Database
    from surebrief_storage.tenants import Tenant
    from surebrief_storage.topics import Topic

Name = Annotated[str, typer.Argument(metavar="NAME")]
Owner = Annotated[str | None, typer.Option("--tenant", help="Use this tenant's topics, which the web page shows.")]


@contextmanager
def database() -> "Iterator[Database]":
    from surebrief_storage.database import Database
    from surebrief_storage.settings import Settings

    with closing(Database(Settings.from_environment())) as db:
        yield db


@contextmanager
def opened_topic(name: str, tenant: str | None) -> "Iterator[tuple[Database, Topic]]":
    from surebrief_storage import topics

    with database() as db:
        yield db, topics.named(db, topic_owner(db, tenant)[0], name)


def topic_owner(db: "Database", name: str | None) -> "tuple[int, Tenant | None]":
    """The owner's id, and the tenant unless the topics are the command line's own."""
    from surebrief_storage import schema, tenants

    tenant = None if name is None else tenants.named(db, name)
    return (tenant.id if tenant else schema.LOCAL), tenant
