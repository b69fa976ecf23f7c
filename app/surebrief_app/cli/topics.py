"""`surebrief topics`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from surebrief_app.cli.listing import TextOrJson, Yes, confirm, print_rows
from surebrief_app.cli.options import Format
from surebrief_app.cli.output import print_json, print_summary
from surebrief_app.cli.store import Owner, database, topic_owner
from surebrief_app.cli.terminal import note, printable

if TYPE_CHECKING:
    from surebrief_storage.database import Database
    from surebrief_storage.topics import Topic

command = typer.Typer(help="List, show, export or delete the topics that you follow.")

Name = Annotated[str, typer.Argument(metavar="NAME")]


@command.command("list")
def list_topics(output_format: TextOrJson = "text", tenant: Owner = None) -> None:
    """List the topics."""
    from surebrief_app.views import topic_view
    from surebrief_storage import topics

    with database() as db:
        found = sorted(topics.page(db, topic_owner(db, tenant)[0]).items, key=lambda topic: topic.name)
    if output_format == "json":
        print_json([*map(topic_view, found)])
    elif not found:
        note("There is no topic yet. Start one with `surebrief follow NAME PATH...`.")
    else:
        rows = [
            (
                each.name,
                each.articles,
                each.pending,
                each.briefs,
                _local(each.last_brief_at),
                each.arguments.get("query"),
            )
            for each in found
        ]
        print_rows(("Name", "Articles", "Pending", "Briefs", "Last brief", "Query"), rows)


@command.command()
def show(
    name: Name,
    last: Annotated[int | None, typer.Option(min=1, max=10**9, metavar="N", help="Only the latest briefs.")] = None,
    output_format: TextOrJson = "text",
    tenant: Owner = None,
) -> None:
    """Print a topic's briefs as a timeline, oldest first."""
    from surebrief import Summary
    from surebrief_app.views import brief_view, topic_view
    from surebrief_storage import briefs

    with _opened(name, tenant) as (db, topic):
        timeline = briefs.read_all(db, topic, last)
        if output_format == "json":
            print_json({"topic": topic_view(topic), "briefs": [*map(brief_view, timeline)]})
            return
        print(printable(": ".join(filter(None, (topic.name, topic.arguments.get("query"))))))
        for brief in timeline:
            print(f"\nBrief {brief.number} · {_local(brief.created_at)} · {_articles(brief.articles)}")
            if brief.summary["nothing_new"]:
                print("Nothing new.")
            elif brief.summary.get("unanswered"):
                print("Nothing on the question.")
            else:
                print_summary(Summary.from_dict({**brief.summary, "notes": []}), Format.TEXT)
        if topic.pending:
            print(f"\nWaiting for the next brief: {_articles(topic.pending)}")


@command.command()
def export(name: Name, tenant: Owner = None) -> None:
    """Print a topic with all its briefs and articles as JSON."""
    from surebrief_app.views import export_topic

    with _opened(name, tenant) as (db, topic):
        sys.stdout.writelines(export_topic(db, topic))


@command.command()
def delete(name: Name, yes: Yes = False, tenant: Owner = None) -> None:
    """Erase a topic with its articles and briefs."""
    from surebrief_storage import topics

    with _opened(name, tenant) as (db, topic):
        confirm(f"Erase {topic.name} with its briefs and {_articles(topic.articles)}?", yes)
        topics.erase(db, topic)


@contextmanager
def _opened(name: str, tenant: str | None) -> "Iterator[tuple[Database, Topic]]":
    from surebrief_storage import topics

    with database() as db:
        yield db, topics.named(db, topic_owner(db, tenant)[0], name)


def _local(seconds: float | None) -> str:
    return "" if seconds is None else f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"


def _articles(count: int) -> str:
    return f"{count:,} article{'' if count == 1 else 's'}"
