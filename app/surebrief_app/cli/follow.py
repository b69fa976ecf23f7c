"""`surebrief follow`."""

import sys
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from surebrief_app.cli import options as shared
from surebrief_app.cli import watching
from surebrief_app.cli.output import print_summary
from surebrief_app.cli.store import Owner, database, topic_owner
from surebrief_app.cli.terminal import progress

if TYPE_CHECKING:
    from surebrief_storage.database import Database
    from surebrief_storage.topics import Topic
    from surebrief_workers.tasks import Result
    from surebrief_workers.topics.gathering import Gathered

_POLL_SECONDS = 300
_MOST_PARSERS = 4


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The topic. It is made on first use.")],
    paths: shared.Paths = None,
    source: watching.Sources = None,
    query: shared.Query = None,
    words: shared.Words = None,
    sentences: shared.Sentences = None,
    digest: shared.AsDigest = False,
    stories: shared.Stories = None,
    recipe: shared.RecipeName = None,
    language: shared.Language = None,
    use: shared.Use = None,
    settings: shared.Set = None,
    email: watching.Email = None,
    webhook: watching.Webhook = None,
    chat: watching.Chat = None,
    output_format: shared.OutputFormat = shared.Format.TEXT,
    tenant_name: Owner = None,
) -> None:
    """Add articles to a topic or poll its sources, and print what is new. The topic remembers its options."""
    from surebrief import SurebriefError
    from surebrief_app.cli.inputs import read_inputs
    from surebrief_storage import articles, sources, topics
    from surebrief_workers.policy import brief_arguments, changed_settings, extended_settings

    given = {"query": query, "words": words, "sentences": sentences, "recipe": recipe, "language": language}
    given |= {"digest": digest or None, "stories": stories}
    changes = changed_settings({}, {**given, "use": shared.parse_use(use), "options": shared.parse_set(settings)})
    with database() as db:
        owner, tenant = topic_owner(db, tenant_name)
        topic = topics.find(db, owner, name)
        remembered = extended_settings(tenant, topic.arguments if topic else {}, changes)
        # Nothing is stored until the options and the articles have both proved sound.
        arguments = brief_arguments(tenant, remembered)
        additions = watching.checked_additions(owner, source, email, webhook, chat)
        polls = bool(source or (topic and not paths and sources.all_of(db, topic)))
        goes_on = topic and topic.pending and not paths and (sys.stdin is None or sys.stdin.isatty())
        # A feed may be empty.
        reads = paths or not (polls or goes_on)
        documents = articles.checked(read_inputs(paths), required=not (topic or polls)) if reads else []
        topic = topic or _create(db, owner, name, remembered)
        if remembered != topic.arguments:
            topics.configure(db, topic, lambda current: extended_settings(tenant, current, changes))
        articles.add(db, topic, documents)
        additions.store(db, topic)
        with watching.one_run_at_a_time(topic):
            try:
                _brief(db, topic, arguments, polls, output_format)
            except SurebriefError:
                with suppress(SurebriefError):  # Earlier briefs still go out, but the first error is the one to tell.
                    watching.send(db, topic)
                raise
            watching.send(db, topic)


def _brief(
    db: "Database", topic: "Topic", arguments: dict[str, Any], polls: bool, output_format: shared.Format
) -> None:
    from surebrief_storage import topics
    from surebrief_workers.topics.briefing import brief_now

    gathered = _gather(db, topic) if polls else None
    # Articles that were waiting are still briefed when every source fails.
    if not (gathered and gathered.have_all_failed) or topics.by_key(db, topic.key).pending:
        with ExitStack() as showing_progress:
            update = showing_progress.enter_context(progress("Summarizing"))

            def deliver(summary: "Result") -> None:
                showing_progress.close()
                _print(summary, output_format)

            brief_now(db, topic.tenant_id, topic.id, arguments, update, deliver, gathered.notes if gathered else ())
    if gathered:
        gathered.check()


def _gather(db: "Database", topic: "Topic") -> "Gathered":
    from surebrief.cores import available_cores
    from surebrief_workers.topics.gathering import gather
    from surebrief_workers.topics.network.guard import Guard

    with progress("Polling the sources"):
        return gather(db, topic, Guard.from_environment(), _POLL_SECONDS, min(available_cores(), _MOST_PARSERS))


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
