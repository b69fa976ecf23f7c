"""`surebrief follow`."""

import sys
from contextlib import AbstractContextManager, ExitStack
from typing import TYPE_CHECKING, Annotated, Any

import typer

from surebrief_app.cli import options as shared
from surebrief_app.cli.output import print_summary
from surebrief_app.cli.store import Owner, database, topic_owner
from surebrief_app.cli.terminal import progress

if TYPE_CHECKING:
    from surebrief_storage.database import Database
    from surebrief_storage.topics import Topic
    from surebrief_workers.tasks import Result


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The topic. It is made on first use.")],
    paths: shared.Paths = None,
    query: shared.Query = None,
    words: shared.Words = None,
    sentences: shared.Sentences = None,
    digest: shared.AsDigest = False,
    stories: shared.Stories = None,
    recipe: shared.RecipeName = None,
    language: shared.Language = None,
    use: shared.Use = None,
    settings: shared.Set = None,
    output_format: shared.OutputFormat = shared.Format.TEXT,
    tenant_name: Owner = None,
) -> None:
    """Add articles to a topic, and print what is new since its last brief. The topic remembers its options."""
    from surebrief_app.cli.inputs import read_inputs
    from surebrief_app.policy import brief_arguments, changed_settings, extended_settings
    from surebrief_storage import articles, topics
    from surebrief_workers.topics.briefing import brief_now

    given = {"query": query, "words": words, "sentences": sentences, "recipe": recipe, "language": language}
    given |= {"digest": digest or None, "stories": stories}
    changes = changed_settings({}, {**given, "use": shared.parse_use(use), "options": shared.parse_set(settings)})
    with database() as db:
        owner, tenant = topic_owner(db, tenant_name)
        topic = topics.find(db, owner, name)
        remembered = extended_settings(tenant, topic.arguments if topic else {}, changes)
        # Nothing is stored until the options and the articles have both proved sound.
        arguments = brief_arguments(tenant, remembered)
        goes_on = topic and topic.pending and not paths and (sys.stdin is None or sys.stdin.isatty())
        # A feed may be empty.
        documents = [] if goes_on else articles.checked(read_inputs(paths), required=topic is None)
        topic = topic or _create(db, owner, name, remembered)
        if remembered != topic.arguments:
            topics.configure(db, topic, lambda current: extended_settings(tenant, current, changes))
        articles.add(db, topic, documents)
        with _one_run_at_a_time(topic), ExitStack() as showing_progress:
            update = showing_progress.enter_context(progress("Summarizing"))

            def deliver(summary: "Result") -> None:
                showing_progress.close()
                _print(summary, output_format)

            brief_now(db, owner, topic.id, arguments, update, deliver)


def _one_run_at_a_time(topic: "Topic") -> AbstractContextManager[object]:
    """A brief is recorded after it is printed, so runs that overlap would both print it."""
    from filelock import FileLock

    from surebrief_storage.settings import Settings

    folder = Settings.from_environment().private_home() / "locks"
    folder.mkdir(0o700, exist_ok=True)
    return FileLock(folder / topic.id)


def _print(summary: "Result", output_format: shared.Format) -> None:
    from surebrief import SurebriefError

    try:
        print_summary(summary, output_format)
        sys.stdout.flush()
    except OSError as error:
        raise SurebriefError(f"Cannot print the brief: {error.strerror}. The next run will show it.") from None


def _create(db: "Database", owner: int, name: str, settings: dict[str, Any]) -> "Topic":
    from surebrief_storage import topics
    from surebrief_storage.errors import Conflict

    try:
        return topics.create(db, owner, name, settings)
    except Conflict:  # Another run got there first.
        return topics.named(db, owner, name)
