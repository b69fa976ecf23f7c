"""The commands of `surebrief topics` for sources, schedules, channels and deliveries."""

import sys
from typing import Annotated

import typer

from surebrief_app.cli import watching
from surebrief_app.cli.listing import TextOrJson, local_time, print_rows
from surebrief_app.cli.output import print_json
from surebrief_app.cli.store import Name, Owner, opened_topic
from surebrief_app.cli.terminal import note

command = typer.Typer()

_SHOWN_DELIVERIES = 200


@command.command("sources")
def list_sources(
    name: Name,
    add: Annotated[list[str] | None, typer.Option(metavar="URL", help="Or an OPML file. Repeatable.")] = None,
    remove: Annotated[list[str] | None, typer.Option(metavar="URL", help="Or its id. Repeatable.")] = None,
    output_format: TextOrJson = "text",
    tenant: Owner = None,
) -> None:
    """List a topic's sources with their last success and error, after adding or removing some."""
    from surebrief_app.watch_views import source_view
    from surebrief_storage import sources
    from surebrief_workers.topics.network.addresses import spellings

    with opened_topic(name, tenant) as (db, topic):
        additions = watching.checked_additions(topic.tenant_id, add)
        ids = {spelling: each.id for each in sources.all_of(db, topic) for spelling in (each.id, *spellings(each.url))}
        if any(each not in ids for each in remove or ()):
            raise typer.BadParameter("The topic has no such source. Give its address or id as the list shows it.")
        for source_id in {ids[each] for each in remove or ()}:
            sources.remove(db, topic, source_id)
        additions.store(db, topic)
        found = sources.all_of(db, topic)
    if output_format == "json":
        print_json([*map(source_view, found)])
        return
    rows = [
        (
            source_view(each)["url"],
            each.title,
            local_time(each.last_success_at),
            local_time(each.last_error_at),
            each.last_error,
        )
        for each in found
    ]
    print_rows(("Address", "Title", "Last success", "Last error", "Cause"), rows)


@command.command()
def schedule(
    name: Name,
    when: Annotated[str | None, typer.Argument(metavar="WHEN", help='Like "weekdays at 07:00", or cron.')] = None,
    time_zone: Annotated[str, typer.Option(metavar="ZONE", help="Like Europe/Paris.")] = "UTC",
    off: Annotated[bool, typer.Option("--off", help="Remove the schedule.")] = False,
    tenant: Owner = None,
) -> None:
    """Show, set or remove the schedule on which the service runs a tenant's topic."""
    from surebrief_app.watch_views import schedule_view
    from surebrief_storage import schedules
    from surebrief_workers.topics.timetable import next_run

    if tenant is None:
        raise typer.BadParameter("The service runs tenants' topics: give --tenant. For your own, put `follow` in cron.")
    if off and when is not None:
        raise typer.BadParameter("Give either a schedule or --off.")
    with opened_topic(name, tenant) as (db, topic):
        if off:
            schedules.remove(db, topic)
        elif when is not None:
            schedules.put(db, topic, when.strip(), time_zone, next_run)
        found = schedules.get(db, topic)
    print_json(found and schedule_view(found))


@command.command("channels")
def list_channels(
    name: Name,
    email: watching.Email = None,
    webhook: watching.Webhook = None,
    chat: watching.Chat = None,
    feed: Annotated[bool, typer.Option("--feed", help="Make a secret address for the briefs' Atom feed.")] = False,
    remove: Annotated[str | None, typer.Option(metavar="ID", help="Remove a channel, or revoke a feed.")] = None,
    test: Annotated[str | None, typer.Option(metavar="ID", help="Send a test to a channel.")] = None,
    output_format: TextOrJson = "text",
    tenant: Owner = None,
) -> None:
    """List where a topic's briefs go, after adding, removing or testing a channel."""
    from surebrief_app.watch_views import channel_view
    from surebrief_storage import channels

    with opened_topic(name, tenant) as (db, topic):
        additions = watching.checked_additions(topic.tenant_id, None, email, webhook, chat, feed)
        if remove is not None:
            channels.remove(db, topic, remove)
        additions.store(db, topic)
        if test is not None:
            with watching.one_run_at_a_time(topic):
                channels.add_test(db, topic, test)
                watching.send(db, topic)
            note("The test is on its way.")
        views = [*map(channel_view, channels.all_of(db, topic))]
    if output_format == "json":
        print_json(views)
    else:
        headings = ("Id", "Kind", "Address", "State")
        print_rows(headings, [[each[heading.lower()] for heading in headings] for each in views])


@command.command("deliveries")
def list_deliveries(name: Name, output_format: TextOrJson = "text", tenant: Owner = None) -> None:
    """List the latest deliveries, oldest first."""
    from surebrief_app.watch_views import channel_view, delivery_view
    from surebrief_storage import channels, deliveries
    from surebrief_storage.paging import Window

    with opened_topic(name, tenant) as (db, topic):
        found = deliveries.page(db, topic, Window(_SHOWN_DELIVERIES)).items[::-1]
        addresses = {each.id: channel_view(each)["address"] for each in channels.all_of(db, topic)}
    if output_format == "json":
        print_json([*map(delivery_view, found)])
        return
    rows = [
        (local_time(each.created_at), each.brief or each.kind, addresses.get(each.channel_id), each.state, each.error)
        for each in found
    ]
    print_rows(("Made", "Brief", "To", "State", "Error"), rows)


@command.command("feed")
def print_feed(name: Name, tenant: Owner = None) -> None:
    """Print the latest briefs as an Atom feed."""
    from surebrief_workers.topics.delivery.atom import atom_feed

    with opened_topic(name, tenant) as (db, topic):
        sys.stdout.buffer.write(atom_feed(db, topic) + b"\n")
