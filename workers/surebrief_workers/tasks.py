"""A job is a call of `summarize`, or with `digest` among its arguments, a call of that."""

from collections.abc import Mapping
from typing import Any

import surebrief
from surebrief import ConfigurationError, Digest, Summary, Task
from surebrief.stories import DigestTask

Result = Summary | Digest


def prepare(arguments: Mapping[str, Any]) -> Task | DigestTask:
    """Check the arguments without analyzing any text."""
    rest = dict(arguments)
    is_digest, stories = rest.pop("digest", None), rest.pop("stories", None)
    if is_digest:
        return surebrief.prepare_digest(**rest, stories=stories)
    if stories is not None:
        raise ConfigurationError("`stories` limits a digest. Ask for a `digest` too, or leave it out.")
    return surebrief.prepare(**rest)


def result_from_dict(data: Mapping[str, Any]) -> Result:
    return (Digest if "stories" in data else Summary).from_dict(data)
