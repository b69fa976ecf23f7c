"""What `follow` and `topics` share for sources and channels."""

from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from surebrief_app.cli.terminal import note

if TYPE_CHECKING:
    from surebrief_storage.channels import Kind
    from surebrief_storage.database import Database
    from surebrief_storage.topics import Topic

Many = list[str] | None
Sources = Annotated[Many, typer.Option("--source", metavar="URL", help="A feed, site or page, or an OPML file.")]
Email = Annotated[Many, typer.Option(metavar="ADDRESS", help="Mail each brief there.")]
Webhook = Annotated[Many, typer.Option(metavar="URL", help="Post each brief there as signed JSON.")]
Chat = Annotated[Many, typer.Option(metavar="URL", help="Post each brief to this Slack-style webhook.")]

_DEFAULT_SERVICE = "http://127.0.0.1:8000"


@dataclass(slots=True)
class Additions:
    titles: dict[str, str | None] = field(default_factory=dict)  # of sources, by address
    destinations: "list[tuple[Kind, str | None]]" = field(default_factory=list)
    service_url: str = _DEFAULT_SERVICE

    def store(self, db: "Database", topic: "Topic") -> None:
        """What the topic has already is passed over, so a line in cron may repeat its options."""
        from surebrief_storage import channels, sources
        from surebrief_storage.errors import Conflict

        if self.titles:
            sources.add(db, topic, self.titles)
        for kind, address in self.destinations:
            from surebrief_app.watch_views import new_channel_view

            with suppress(Conflict):
                view = new_channel_view(channels.add(db, topic, kind, address), self.service_url)
                if secret := view["secret"] or view["feed_url"]:
                    note(f"Keep this secret of the new {kind}. It is not shown again: {secret}")
                if view["state"] == "unconfirmed":
                    note(f"The service will ask {address} to confirm.")


def checked_additions(
    owner: int, sources: Many, email: Many = None, webhook: Many = None, chat: Many = None, feed: bool = False
) -> Additions:
    if not (sources or email or webhook or chat or feed):
        return Additions()
    from surebrief_workers.topics.delivery.surroundings import Surroundings
    from surebrief_workers.topics.watching import checked_destination, checked_sources

    around = Surroundings.from_environment()
    files = [each for each in sources or () if _is_file(each)]
    new = checked_sources(owner, around, [each for each in sources or () if each not in files], map(_read, files))
    for line in new.skipped:
        note(line)
    given: dict[Kind, list[str] | list[None] | None] = {"email": email, "webhook": webhook, "chat": chat}
    given["feed"] = [None] * feed
    destinations = [
        (kind, checked_destination(owner, around, kind, address)) for kind in given for address in given[kind] or ()
    ]
    return Additions(new.titles, destinations, around.public_url or _DEFAULT_SERVICE)


def send(db: "Database", topic: "Topic") -> None:
    """Call in `one_run_at_a_time`. A tenant's deliveries are left to the service."""
    from surebrief_storage import channels, deliveries, schema

    if topic.tenant_id != schema.LOCAL or not deliveries.pending(db, topic):
        return
    from surebrief import SurebriefError
    from surebrief_app.watch_views import channel_view
    from surebrief_workers.topics.delivery.sending import send_pending
    from surebrief_workers.topics.delivery.surroundings import Surroundings

    addresses = {each.id: channel_view(each)["address"] for each in channels.all_of(db, topic)}
    failures = [
        f"Not delivered to {addresses.get(each.delivery.channel_id)}: {each.error}"
        + " The next run will try again." * (each.state == "pending")
        for each in send_pending(db, topic, Surroundings.from_environment())
        if each.state in ("pending", "failed")
    ]
    if failures:
        raise SurebriefError(" ".join(failures))


def one_run_at_a_time(topic: "Topic") -> AbstractContextManager[object]:
    """Briefs and deliveries are recorded after they go out, so runs that overlap would both send them."""
    from filelock import FileLock

    from surebrief_storage.settings import Settings

    folder = Settings.from_environment().private_home() / "locks"
    folder.mkdir(0o700, exist_ok=True)
    return FileLock(folder / topic.id)


def _is_file(source: str) -> bool:
    with suppress(OSError):
        return "://" not in source and (source.lower().endswith(".opml") or Path(source).is_file())
    return False


def _read(path: str) -> bytes:
    from surebrief_workers.topics.polling.opml import MAX_OPML_BYTES

    with Path(path).open("rb") as file:
        return file.read(MAX_OPML_BYTES + 1)
