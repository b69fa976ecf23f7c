"""E-mail messages: a brief, and the request to confirm an address."""

import re
from contextlib import suppress
from dataclasses import dataclass
from email import policy
from email.header import Header
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate
from html import escape

from surebrief import Digest, InputError, Summary
from surebrief.rendering import render_letter
from surebrief.rendering.display import clean, one_line
from surebrief_workers.topics.delivery.lines import plain_text

# Without quotes, comments, or the % and ! that some servers read as a route.
_MAILBOX = re.compile(r"(?!.*=\?)[\w#$&'*+/=?^{}~-]+(?:\.[\w#$&'*+/=?^{}~-]+)*@[a-z\d-]+(?:\.[a-z\d-]+)*", re.ASCII)
_LONGEST_MAILBOX = 254
_LONGEST_SUBJECT = 250
_POLICY = policy.SMTP.clone(refold_source="none", cte_type="7bit")
_FOOTER = '<p style="text-align:center;font:13px system-ui,Arial,sans-serif"><a href="{}">Unsubscribe</a></p></body>'


@dataclass(frozen=True, slots=True)
class Envelope:
    sender: Address
    recipient: str
    delivery_id: str
    created_at: float
    link: str | None  # to the recipient's own page, which confirms and unsubscribes


def checked_mailbox(given: str) -> str:
    name, _, domain = given.strip().rpartition("@")
    if len(given) <= _LONGEST_MAILBOX:
        with suppress(UnicodeError):
            if _MAILBOX.fullmatch(mailbox := f"{name}@{domain.lower().encode('idna').decode()}"):
                return mailbox
    raise InputError("Give one e-mail address, like ana@example.org.")


def brief_letter(envelope: Envelope, title: str, result: Summary | Digest) -> EmailMessage:
    message, text, html = _headed(envelope, title), plain_text(title, result), render_letter(result, title)
    if envelope.link:
        leave = f"{envelope.link}/unsubscribe"
        message.set_raw("List-Unsubscribe", f"<{leave}>")
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        text, html = f"{text}\nUnsubscribe: {leave}\n", html.replace("</body>", _FOOTER.format(escape(leave)))
    message.set_content(clean(text))
    message.add_alternative(clean(html), subtype="html")
    return message


def confirmation_letter(envelope: Envelope, tenant_name: str, topic_name: str) -> EmailMessage:
    message = _headed(envelope, "Confirm that you want these news briefs")
    message.set_content(
        f'{one_line(tenant_name)} would like to send you news briefs on the topic "{one_line(topic_name)}".\n\n'
        f"To get them, confirm here:\n{envelope.link}/confirm\n\n"
        "If you do nothing, you will get none.\n"
    )
    return message


def _headed(envelope: Envelope, subject: str) -> EmailMessage:
    message = EmailMessage(_POLICY)
    message["From"], message["To"] = envelope.sender, envelope.recipient
    subject = one_line(subject)[:_LONGEST_SUBJECT]
    # The ordinary way would decode any =?...?= in the text, and that can hold a line break.
    charset = "ascii" if subject.isascii() and "=?" not in subject else "utf-8"
    message.set_raw("Subject", Header(subject, charset, header_name="Subject").encode())
    message["Date"] = formatdate(envelope.created_at, usegmt=True)
    # The same at every attempt, so that a mailbox can drop a second copy.
    message.set_raw("Message-ID", f"<{envelope.delivery_id}@{envelope.sender.domain}>")
    message["Auto-Submitted"] = "auto-generated"
    return message
