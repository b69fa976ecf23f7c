"""`surebrief topics`."""

import json
import sys
from typing import Annotated

import typer

from surebrief_app.cli import watches
from surebrief_app.cli.listing import TextOrJson, Yes, confirm, local_time, print_rows
from surebrief_app.cli.options import Format
from surebrief_app.cli.output import print_json, print_summary
from surebrief_app.cli.store import Name, Owner, database, opened_topic, topic_owner
from surebrief_app.cli.terminal import note, printable

command = typer.Typer(help="List, show, change, export or delete the topics that you follow.")
command.add_typer(watches.command)


@command.command("list")
def list_topics(output_format: TextOrJson = "text", tenant: Owner = None) -> None:
    """List the topics."""
    from surebrief_app.views import topic_view
    from surebrief_storage import topics

    with database() as db:
        found = sorted(topics.all_of(db, topic_owner(db, tenant)[0]), key=lambda topic: topic.name)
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
                local_time(each.last_brief_at),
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
    from surebrief_app.views import brief_json, topic_view
    from surebrief_storage import briefs
    from surebrief_workers.tasks import result_from_dict

    with opened_topic(name, tenant) as (db, topic):
        timeline = briefs.read_all(db, topic, last)
        if output_format == "json":
            shown = [json.loads("".join(brief_json(topic, brief))) for brief in timeline]
            print_json({"topic": topic_view(topic), "briefs": shown})
            return
        print(printable(": ".join(filter(None, (topic.name, topic.arguments.get("query"))))))
        for brief in timeline:
            print(f"\nBrief {brief.number} · {local_time(brief.created_at)} · {_articles(brief.articles)}")
            summary = result_from_dict({**brief.summary, "notes": []})
            if (summary.query or "") != topic.arguments.get("query", "").strip():
                print("Question:", printable(summary.query or "none"))
            if summary.nothing_new:
                print("Nothing new.")
            elif summary.unanswered:
                print("Nothing on the question.")
            else:
                print_summary(summary, Format.TEXT)
        if topic.pending:
            print(f"\nWaiting for the next brief: {_articles(topic.pending)}")


@command.command("articles")
def list_articles(name: Name, output_format: TextOrJson = "text", tenant: Owner = None) -> None:
    """List a topic's articles, oldest first."""
    from surebrief_app.views import article_view
    from surebrief_storage import articles

    with opened_topic(name, tenant) as (db, topic):
        listed = [*map(article_view, articles.read_all(db, topic))]
    if output_format == "json":
        print_json(listed)
        return
    rows = [
        (
            each["number"],
            each["brief"] or "pending",
            each["characters"],
            each["id"],
            each["title"] or each["opening"][:60],
        )
        for each in listed
    ]
    print_rows(("Number", "Brief", "Characters", "Id", "Title"), rows)


@command.command()
def remove(
    name: Name,
    numbers: Annotated[
        list[int] | None, typer.Argument(metavar="NUMBER...", min=1, max=2**31 - 1, help="From `topics articles`.")
    ] = None,
    pending: Annotated[bool, typer.Option("--pending", help="All that no brief has covered yet.")] = False,
    yes: Yes = False,
    tenant: Owner = None,
) -> None:
    """Remove articles from a topic. Its briefs stay as they are."""
    from surebrief_storage import articles

    if bool(numbers) == pending:
        raise typer.BadParameter("Give either the numbers from `surebrief topics articles`, or --pending.")
    with opened_topic(name, tenant) as (db, topic):
        confirm(f"Remove {_articles(len({*numbers}) if numbers else topic.pending)} from {topic.name}?", yes)
        removed = articles.remove(db, topic, numbers) if numbers else articles.remove_pending(db, topic)
    note(f"Removed {_articles(removed)}.")


@command.command()
def rename(name: Name, new_name: Annotated[str, typer.Argument(metavar="NEW_NAME")], tenant: Owner = None) -> None:
    """Give a topic another name."""
    from surebrief_storage import topics

    with opened_topic(name, tenant) as (db, topic):
        topics.configure(db, topic, name=new_name)


@command.command()
def export(name: Name, tenant: Owner = None) -> None:
    """Print a topic with all its briefs and articles as JSON."""
    from surebrief_app.views import export_topic

    with opened_topic(name, tenant) as (db, topic):
        sys.stdout.writelines(export_topic(db, topic))


@command.command()
def delete(name: Name, yes: Yes = False, tenant: Owner = None) -> None:
    """Erase a topic with its articles and briefs."""
    from surebrief_storage import topics

    with opened_topic(name, tenant) as (db, topic):
        confirm(f"Erase {topic.name} with its briefs and {_articles(topic.articles)}?", yes)
        topics.erase(db, topic)


def _articles(count: int) -> str:
    return f"{count:,} article{'' if count == 1 else 's'}"
