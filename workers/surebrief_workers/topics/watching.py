"""Checking the sources and channels that a user gives, alike for the API and the command line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from surebrief import ConfigurationError, InputError
from surebrief_storage import sources
from surebrief_storage.channels import Kind
from surebrief_storage.schema import LOCAL
from surebrief_workers.topics.delivery.letters import checked_mailbox
from surebrief_workers.topics.delivery.smtp import NO_SERVER
from surebrief_workers.topics.delivery.surroundings import NO_PUBLIC_URL, Surroundings
from surebrief_workers.topics.network.addresses import checked_address
from surebrief_workers.topics.polling.opml import opml_feeds


@dataclass(slots=True)
class NewSources:
    titles: dict[str, str | None] = field(default_factory=dict)  # by address
    skipped: list[str] = field(default_factory=list)


def checked_sources(
    owner: int, around: Surroundings, addresses: Sequence[str], opml_files: Iterable[bytes | str] = ()
) -> NewSources:
    """A bad address refuses them all, but one in an OPML file is only skipped."""
    guard, new = None if owner == LOCAL else around.guard, NewSources()
    listed = [feed for opml in opml_files for feed in opml_feeds(opml)]
    sources.check_count(len({*addresses, *(address for address, _ in listed)}))
    for place, address in enumerate(addresses, 1):
        try:
            new.titles[checked_address(address, guard)] = None
        except InputError as error:
            raise InputError(f"Source {place}: {error}") from None
    for place, (address, title) in enumerate(listed, 1):
        try:
            new.titles[checked_address(address, guard)] = title
        except InputError as error:
            new.skipped.append(f"Skipped feed {place} of the OPML file: {error}")
    if new.skipped and not new.titles:
        raise InputError(f"No feed can be used. {new.skipped[0]}")
    return new


def checked_destination(owner: int, around: Surroundings, kind: Kind, address: str | None) -> str | None:
    if (kind == "feed") != (address is None):
        raise InputError("A feed takes no address, and every other channel needs one.")
    if address is None:
        return None
    if kind != "email":
        return checked_address(address, None if owner == LOCAL else around.guard)
    mailbox = checked_mailbox(address)
    if around.mail is None:
        raise ConfigurationError(NO_SERVER)
    if owner != LOCAL and around.public_url is None:
        raise ConfigurationError(NO_PUBLIC_URL)
    return mailbox
