"""SUREBRIEF_BROKER_URL as Celery's settings. Kombu's reading checks no certificate, and can print a password."""

import ssl
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from surebrief import ConfigurationError

_FORM = "SUREBRIEF_BROKER_URL must be redis://[:PASSWORD@]HOST[:PORT][/DB][?OPTION=VALUE], or rediss://."
_SOCKET_SECONDS = 2
_CHECKED = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}


def _seconds(text: str) -> float:
    if not 0 < float(text) < 86_400:
        raise ValueError
    return float(text)


def _switch(text: str) -> bool:
    return {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}[text.lower()]


def _strictness(text: str) -> ssl.VerifyMode:
    return ssl.VerifyMode[f"CERT_{text.upper().removeprefix('CERT_')}"]


def _existing(text: str) -> str:
    return str(Path(text).resolve(strict=True))


_OPTIONS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("socket_timeout", "socket_connect_timeout", "health_check_interval"), _seconds),
    **dict.fromkeys(("socket_keepalive", "retry_on_timeout", "ssl_check_hostname"), _switch),
    **dict.fromkeys(("ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile"), _existing),
    "ssl_cert_reqs": _strictness,
    "client_name": str,
}


def redis_settings(given: str) -> dict[str, Any]:
    scheme, _, rest = given.strip().partition("://")
    # Up to the last @, so that a password may hold any character.
    credentials, at, address = rest.rpartition("@")
    user, colon, password = (unquote(part) for part in credentials.partition(":"))
    try:
        place = urlsplit(f"//{address}")
        is_sound = place.hostname and place.port != 0 and int(place.path.strip("/") or 0) >= 0
    except ValueError:
        is_sound = False
    if scheme not in ("redis", "rediss") or not is_sound:
        raise ConfigurationError(_FORM)
    options = dict(_option(name, value) for name, value in parse_qsl(place.query))
    tls = {name: options.pop(name) for name in list(options) if name.startswith("ssl_")}
    if tls and scheme == "redis":
        raise ConfigurationError("SUREBRIEF_BROKER_URL has ssl_ options, so it must start with rediss://.")
    if tls.get("ssl_cert_reqs") == ssl.CERT_NONE:
        tls["ssl_check_hostname"] = False
    timeouts = dict.fromkeys(("socket_timeout", "socket_connect_timeout"), _SOCKET_SECONDS)
    return {
        "broker_url": f"{scheme}://{quote(user, '')}{colon}{quote(password, '')}{at}{place.netloc}{place.path}",
        "broker_use_ssl": scheme == "rediss" and _CHECKED | tls,
        "broker_transport_options": {"ack_emulation": False, "socket_keepalive": True, **timeouts, **options},
    }


def _option(name: str, value: str) -> tuple[str, object]:
    if name not in _OPTIONS:
        raise ConfigurationError(f"SUREBRIEF_BROKER_URL has an unknown option. Valid: {', '.join(sorted(_OPTIONS))}.")
    try:
        return name, _OPTIONS[name](value)
    except (ValueError, KeyError, OSError):
        raise ConfigurationError(f"SUREBRIEF_BROKER_URL has a value for {name} that cannot be used.") from None
