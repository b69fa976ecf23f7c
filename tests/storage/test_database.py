import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine, text

from surebrief import ConfigurationError
from surebrief_storage import migrate, schema, tenants
from surebrief_storage.database import Database
from surebrief_storage.errors import Unavailable
from surebrief_storage.settings import Settings
from tests.support.processes import free_port
from tests.support.service import Service

OPEN_ON_CUE = """
import sys, alembic.command
from surebrief_storage.database import Database, Settings
print(flush=True)
sys.stdin.read()
Database(Settings.from_environment())
"""


def test_the_migrations_add_up_to_the_declared_schema(db):
    assert ScriptDirectory(str(migrate.SCRIPTS)).get_heads() == [migrate.HEAD]
    with db.read() as connection:
        assert (
            compare_metadata(
                MigrationContext.configure(connection, opts={"version_table": migrate.VERSION_TABLE}), schema.metadata
            )
            == []
        )


def test_processes_that_start_together_migrate_once(settings, tmp_path):
    environment = Service(tmp_path, settings.database_url).environment
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    processes = [subprocess.Popen([sys.executable, "-c", OPEN_ON_CUE], env=environment, **pipes) for _ in range(4)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.close()
    assert [process.wait(60) for process in processes] == [0] * 4


def test_a_later_schema_is_refused(db, settings):
    with db.write() as connection:
        connection.execute(text("UPDATE surebrief_version SET version_num = '9999'"))
    with pytest.raises(ConfigurationError, match="later Surebrief"):
        Database(settings)


@pytest.mark.parametrize("revision", ["0001", "ae1027a6acf"])
def test_another_applications_migrations_are_left_alone(settings, tmp_path, revision):
    url = settings.database_url or f"sqlite:///{tmp_path}/shared.db"
    other = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)
    with other.begin() as connection:
        connection.execute(text(f"CREATE TABLE alembic_version AS SELECT '{revision}' AS version_num"))
    with closing(Database(Settings(tmp_path, url))) as db, db.read() as connection:
        assert tenants.authenticate(db, tenants.add(db, "desk")).name == "desk"
        assert connection.scalars(text("SELECT * FROM alembic_version")).all() == [revision]


def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(ConfigurationError, match=r"needs SQLite 3\.35"):
        Database(Settings(tmp_path))


def test_an_exception_undoes_a_write(db, add_tenant):
    add_tenant("kept")
    with pytest.raises(KeyError), db.write() as connection:
        connection.execute(schema.tenants.delete())
        raise KeyError
    assert [tenant.name for tenant in tenants.everyone(db)] == ["kept"]


def test_stored_state_is_private_even_in_an_open_folder(tmp_path):
    tmp_path.chmod(0o755)
    for home in (tmp_path, tmp_path / "new"):
        with closing(Database(Settings(home))):
            modes = {stat.S_IMODE(path.stat().st_mode) for path in home.glob("surebrief.db*")}
        assert modes == {0o600}
    assert stat.S_IMODE((tmp_path / "new").stat().st_mode) == 0o700


@pytest.mark.parametrize(
    "url",
    [
        "mysql://user:hunter2@127.0.0.1/x",
        "hunter2",
        "sqlite://",
        *(f"postgresql://user:a@hunter2{sign}b@127.0.0.1/x" for sign in "/?-"),
    ],
)
def test_an_unusable_url_is_explained_without_its_password(tmp_path, url):
    with pytest.raises(ConfigurationError, match="SUREBRIEF_DATABASE_URL") as raised:
        Database(Settings(tmp_path, url))
    assert "hunter2" not in str(raised.value)


def test_an_absent_server_and_a_foreign_file_are_explained(tmp_path):
    with pytest.raises(Unavailable, match="database is unavailable"):
        Database(Settings(tmp_path, f"postgres://user:hunter2@127.0.0.1:{free_port()}/x"))
    (tmp_path / "surebrief.db").write_text("Not a database. " * 100)
    with pytest.raises(ConfigurationError, match="not a database"):
        Database(Settings(tmp_path))
