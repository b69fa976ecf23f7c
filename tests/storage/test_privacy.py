import sqlite3
from contextlib import closing

from surebrief_storage import articles, topics
from surebrief_storage.database import Database
from surebrief_storage.schema import LOCAL
from surebrief_storage.settings import Settings


def test_a_restored_database_is_made_private(tmp_path):
    Database(Settings(tmp_path)).close()
    (tmp_path / "surebrief.db").chmod(0o644)
    with closing(Database(Settings(tmp_path))):
        assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}


def test_text_deleted_during_a_backup_goes_with_the_next_scrub(tmp_path):
    def is_on_disk():
        return any(b"okapi" in path.read_bytes() for path in tmp_path.iterdir())

    with closing(Database(Settings(tmp_path))) as db:
        topic = topics.create(db, LOCAL, "zoo", {})
        articles.add(db, topic, articles.checked("An okapi escaped."))
        with closing(sqlite3.connect(tmp_path / "surebrief.db", isolation_level=None)) as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT count(*) FROM jobs").fetchall()
            topics.erase(db, topic)
            assert is_on_disk()
        db.scrub()
        assert not is_on_disk()
