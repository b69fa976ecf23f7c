"""The operator's mail server."""

import os
import smtplib
import ssl
from contextlib import closing, suppress
from dataclasses import dataclass, field
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import parseaddr
from urllib.parse import unquote, urlsplit

from surebrief import ConfigurationError, InputError
from surebrief_workers.topics.delivery.errors import Undelivered
from surebrief_workers.topics.delivery.letters import checked_mailbox

NO_SERVER = "E-mail is not set up. The operator must set SUREBRIEF_SMTP_URL and SUREBRIEF_MAIL_FROM."
_FORM = "SUREBRIEF_SMTP_URL must be smtp://[USER:PASSWORD@]HOST[:PORT][?tls=off], or smtps://."
_PORTS = {"smtp": 587, "smtps": 465}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_SECONDS = 20
_NO_SUCH_MAILBOX = (550, 551, 553)  # Other refusals may end when the operator mends a setting.


@dataclass(frozen=True, slots=True)
class MailServer:
    host: str
    port: int
    encryption: str  # "tls" from the start, "starttls", or "none"
    sender: Address
    user: str = ""
    password: str = field(default="", repr=False)

    @classmethod
    def from_environment(cls) -> "MailServer | None":
        if not (given := os.environ.get("SUREBRIEF_SMTP_URL", "").strip()):
            return None
        scheme, _, rest = given.partition("://")
        # Up to the last @, so that a password may hold any character.
        credentials, _, address = rest.rpartition("@")
        user, _, password = map(unquote, credentials.partition(":"))
        try:
            place = urlsplit(f"//{address}")
            host, port = place.hostname, place.port or _PORTS[scheme]
        except (ValueError, KeyError):
            raise ConfigurationError(_FORM) from None
        if scheme not in _PORTS or not host or place.query not in ("", "tls=off") or place.path.strip("/"):
            raise ConfigurationError(_FORM)
        if not f"{user}{password}".isascii():
            raise ConfigurationError("The user and password in SUREBRIEF_SMTP_URL must be ASCII.")
        is_plain = place.query or (host in _THIS_MACHINE and not user)
        encryption = "tls" if scheme == "smtps" else "none" if is_plain else "starttls"
        return cls(host, port, encryption, _sender(), user, password)

    def send(self, message: EmailMessage, recipient: str) -> None:
        try:
            with closing(self._connect()) as server:
                if self.encryption == "starttls":
                    server.starttls(context=ssl.create_default_context())
                if self.user:
                    server.login(self.user, self.password)
                server.sendmail(self.sender.addr_spec, [recipient], message.as_bytes())
                with suppress(OSError):  # The message has been accepted, whatever follows.
                    server.quit()
        except smtplib.SMTPRecipientsRefused as error:
            code = error.recipients[recipient][0]
            raise Undelivered(f"The mail server refused the recipient ({code}).", code in _NO_SUCH_MAILBOX) from None
        except smtplib.SMTPDataError as error:
            code = error.smtp_code
            raise Undelivered(f"The mail server refused the message ({code}).", is_final=code >= 500) from None
        except OSError as error:
            raise Undelivered(f"{_cause(error)} The operator should check SUREBRIEF_SMTP_URL.") from None

    def _connect(self) -> smtplib.SMTP:
        # Naming ourselves spares a look-up of this machine's name, which can take long.
        if self.encryption == "tls":
            context = ssl.create_default_context()
            return smtplib.SMTP_SSL(self.host, self.port, self.sender.domain, timeout=_SECONDS, context=context)
        return smtplib.SMTP(self.host, self.port, self.sender.domain, _SECONDS)


def _sender() -> Address:
    name, mailbox = parseaddr(os.environ.get("SUREBRIEF_MAIL_FROM", ""))
    try:
        return Address(name or "Surebrief", addr_spec=checked_mailbox(mailbox))
    except (InputError, ValueError):
        raise ConfigurationError("SUREBRIEF_MAIL_FROM must be the sender, like briefs@example.org.") from None


def _cause(error: OSError) -> str:
    if isinstance(error, smtplib.SMTPAuthenticationError):
        return "The mail server refused the user or the password."
    if isinstance(error, smtplib.SMTPResponseException):
        return f"The mail server answered {error.smtp_code}."
    if isinstance(error, ssl.SSLError | smtplib.SMTPNotSupportedError):
        return "The mail server offers no encryption or login that can be trusted."
    return "The mail server cannot be reached."
