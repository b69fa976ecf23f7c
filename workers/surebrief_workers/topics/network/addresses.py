"""Web addresses that users give: checking them, and showing them without their secrets."""

import re
from contextlib import suppress

from yarl import URL

from surebrief import InputError
from surebrief.reading import full_address
from surebrief_workers.topics.network.guard import NOT_PUBLIC, Guard

LONGEST_ADDRESS = 2_000
_FEED_SCHEME = re.compile(r"^feed:(?://|(?=https?:))", re.IGNORECASE)
_SECRET_NAME = re.compile("(?:auth|key|pass|password|pwd|secret|sig|signature|token|session|credential)$", re.I)
# A long run with a digit in it, or a UUID. The words of a slug are shorter.
_SECRET_RUN = re.compile(r"(?=[a-z_]*\d)[a-z\d_]{20,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}", re.IGNORECASE)


def web_url(written: str) -> URL | None:
    """None unless it is an http or https address."""
    if len(written) <= LONGEST_ADDRESS and written.isprintable():
        with suppress(ValueError):
            url = URL(written)
            if url.scheme in ("http", "https") and url.host and url.port and " " not in url.host:
                return url.with_fragment(None)
    return None


def checked_address(given: str, guard: Guard | None) -> str:
    """In one spelling. A name is judged only when it is used, by the address that it then has."""
    url = web_url(full_address(_FEED_SCHEME.sub("", given.strip())) or "")
    if url is None or len(str(url)) > LONGEST_ADDRESS:
        raise InputError(f"An address must start with http:// or https://, in at most {LONGEST_ADDRESS:,} characters.")
    is_refused = False
    with suppress(ValueError):
        is_refused = guard is not None and not guard.permits(url.host or "")
    if is_refused:
        raise InputError(f"{url.host}: {NOT_PUBLIC}")
    return str(url.with_path(url.raw_path, encoded=True, keep_query=True))


def without_credentials(address: str) -> str:
    """Without a user, a password, or a parameter that is named like a key."""
    url = URL(address).with_user(None)
    return str(url.without_query_params(*filter(_SECRET_NAME.search, url.query)))


def spellings(address: str) -> tuple[str, ...]:
    """As it is stored, as it is listed, and as it may have been typed."""
    forms = (address, without_credentials(address), URL(address).human_repr())
    return tuple(
        each.removeprefix(cut).removesuffix(end) for each in forms for cut in ("", "https://") for end in ("", "/")
    )


def label(address: str) -> str:
    """For readers of a brief: the site and path, less whatever might be a key."""
    url = URL(address)
    return f"{url.host_port_subcomponent}{_SECRET_RUN.sub('…', url.raw_path)}".rstrip("/")[:120]


def site_of(address: str) -> str:
    """All of a webhook's path may be secret."""
    return str(URL(address).origin())
