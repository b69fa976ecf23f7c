"""`surebrief follow`."""

import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer

from surebrief_app.cli import options as shared
from surebrief_app.cli.output import print_summary
from surebrief_app.cli.store import Owner, database, topic_owner
from surebrief_app.cli.terminal import progress

if TYPE_CHECKING:
    from surebrief_storage.database import Database
    from surebrief_storage.topics import Topic


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The topic. It is made on first use.")],
    paths: shared.Paths = None,
    query: shared.Query = None,
    words: shared.Words = None,
    sentences: shared.Sentences = None,
    recipe: shared.RecipeName = None,
    language: shared.Language = None,
    use: shared.Use = None,
    settings: shared.Set = None,
    output_format: shared.OutputFormat = shared.Format.TEXT,
    tenant_name: Owner = None,
) -> None:
    """Add articles to a topic, and print what is new since its last brief. The topic remembers its options."""
    from surebrief import SurebriefError
    from surebrief_app.cli.inputs import read_inputs
    from surebrief_app.policy import brief_arguments, changed_settings, extended_settings
    from surebrief_storage import topics
    from surebrief_workers.topics.briefing import brief_now

    given = {"query": query, "words": words, "sentences": sentences, "recipe": recipe, "language": language}
    changes = changed_settings({}, {**given, "use": shared.parse_use(use), "options": shared.parse_set(settings)})
    with database() as db:
        owner, tenant = topic_owner(db, tenant_name)
        topic = topics.find(db, owner, name)
        remembered = extended_settings(tenant, topic.arguments if topic else {}, changes)
        # Nothing is stored until the options and the articles have both proved sound.
        arguments = brief_arguments(tenant, remembered)
        documents = topics.checked_articles(read_inputs(paths), required=topic is None)  # A feed may be empty today.
        topic = topic or _create(db, owner, name, remembered)
        if remembered != topic.arguments:
            topics.configure(db, topic, remembered)
        topics.add_articles(db, topic, documents)
        with progress("Summarizing") as update:
            summary = brief_now(db, owner, topic.id, arguments, update)
    try:
        print_summary(summary, output_format)
        sys.stdout.flush()
    except OSError as error:
        # The articles now count as read, so the next run would not show this brief.
        raise SurebriefError(f"Cannot print the brief: {error.strerror}. `surebrief topics show` has it.") from None


def _create(db: "Database", owner: int, name: str, settings: dict[str, Any]) -> "Topic":
    from surebrief_storage import topics
    from surebrief_storage.errors import Conflict

    try:
        return topics.create(db, owner, name, settings)
    except Conflict:  # Another run got there first.
        return topics.named(db, owner, name)
