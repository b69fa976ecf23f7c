"""E-mail, through the standard library: one message (.eml), or a mailbox of many (.mbox)."""

import re
import warnings
from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar

from surebrief import Component, Document, InputError
from surebrief.english import FORWARD_PREFIX, FORWARDED_HEADER, REPLY_OPENING
from surebrief.reading import TooLargeError, decode, read_bytes
from surebrief_plugins.readers.articles import article_of
from surebrief_plugins.readers.blocks import Block
from surebrief_plugins.readers.markup import html_passages
from surebrief_plugins.readers.masthead import Masthead, date_if_valid
from surebrief_plugins.readers.press import press_articles
from surebrief_plugins.readers.text import unwrapped_blocks
from surebrief_plugins.readers.web import WEB_ARCHIVE

_HEADERS = re.compile(r"(?:From \S[^\n]*\n)?(?:[\w-]+:[^\n]*\n(?:[ \t][^\n]*\n)*+)++")
# People type "From:" and "Date:" over a text too, but only programs write these.
_OF_A_PROGRAM = re.compile(r"^(?:From |(?:Received|Message-ID|MIME-Version|Return-Path|Delivered-To):)", re.M | re.I)
_NEXT_MESSAGE = re.compile(rb"^From \S+ .{0,40}\d\d:\d\d.{0,20}\r?\n(?=[\w-]+:)", re.MULTILINE)
_ESCAPED_FROM = re.compile(rb"^>(>*From )", re.MULTILINE)
_PADDING = re.compile(rb"(=|quoted-printable|base64)[ \t]++(?=\r?\n)", re.IGNORECASE)
_QUOTE_MARKS = re.compile(r"^(?:> ?)+", re.MULTILINE)
_SIGNATURE = re.compile(r"^-- $", re.MULTILINE)
_LINKS = re.compile(r" ?(?:<https?://[^\s<>]+>|\[https?://[^\s\[\]]+\]|\( ?https?://[^\s()]+ ?\))")
_CLIPPINGS = (".pdf", ".docx", ".rtf", ".html", ".htm", ".txt", ".md")


class MailReader(Component, frozen=True):
    """E-mail (.eml, .mbox): one document a message, and one for each attached article."""

    name: ClassVar[str] = "mail"
    formats: ClassVar[tuple[str, ...]] = (".eml", ".mbox", "message/rfc822", "application/mbox")

    def recognizes(self, head: str) -> bool:
        headers = _HEADERS.match(head)
        return bool(headers and _OF_A_PROGRAM.search(headers.group()) and not WEB_ARCHIVE.match(head))

    def read(self, data: bytes, name: str) -> list[Document]:
        from email import message_from_bytes, policy

        data = _as_sent(data)
        parts = _NEXT_MESSAGE.split(data)[1:] if _NEXT_MESSAGE.match(data) else None
        sources = [_ESCAPED_FROM.sub(rb"\1", part) for part in parts] if parts else [data]
        try:
            messages = [message_from_bytes(source, policy=policy.default) for source in sources]
            if not messages[0].keys():
                raise InputError("It is corrupt, or not an e-mail: it has no headers.")
            return [document for message in messages for document in _documents(message, name)]
        except (RecursionError, AttributeError, IndexError, UnicodeError):
            raise InputError("It is corrupt: its headers or parts cannot be read.") from None


def _as_sent(data: bytes) -> bytes:
    """Undo what an editor may have done: UTF-16, other line ends, and spaces at the ends of lines."""
    data = (decode(data).encode() if b"\0" in data else data).removeprefix(BOM_UTF8).lstrip()
    return _PADDING.sub(rb"\1", data if b"\n" in data else data.replace(b"\r", b"\n"))


def _documents(message: Any, name: str) -> Iterator[Document]:
    yield from _body(message, name)
    for part in _attachments(message):
        filename = part.get_filename() or ""
        if part.get_content_type() == "message/rfc822":
            yield from _documents(part.get_content(), name)
        elif filename.lower().endswith(_CLIPPINGS):
            yield from _attached(part.get_payload(decode=True) or b"", f"{name}/{filename}")
        elif filename and part.get_content_maintype() != "image":
            warnings.warn(f"Skipped {name}/{filename}: Save this attachment to have it read.", stacklevel=1)


def _attachments(message: Any) -> Iterator[Any]:
    for part in message.iter_parts() if message.get_content_maintype() == "multipart" else ():
        yield part
        yield from _attachments(part)


def _attached(data: bytes, name: str) -> list[Document]:
    try:
        return [replace(each, id="") for each in read_bytes(data, name)]
    except TooLargeError:
        raise
    except InputError as error:
        warnings.warn(f"Skipped {error}", stacklevel=1)
        return []


def _body(message: Any, name: str) -> list[Document]:
    blocks = _blocks(message)
    if exported := press_articles(blocks):
        return exported
    subject = " ".join(str(message["Subject"] or "").split())
    title = FORWARD_PREFIX.sub("", subject)
    masthead = Masthead(title or None)
    headers = [at for at, block in enumerate(blocks) if FORWARDED_HEADER.match(block.text)]
    if title != subject and headers:
        # The note above a forwarded article is not its text, and the header has its date.
        for line in blocks[headers[0]].text.split("\n"):
            masthead.take(line)
        blocks = [block for at, block in enumerate(blocks) if at > headers[0] and at not in headers]
    blocks = blocks[: next((at for at, block in enumerate(blocks) if REPLY_OPENING.fullmatch(block.text)), None)]
    article = article_of(blocks, masthead, "")
    sent = next((value for key, value in message.raw_items() if key.lower() == "date"), None)
    sender = message["From"].addresses[0].display_name if message["From"] and message["From"].addresses else None
    publisher = article.publisher or (sender if title == subject else None)
    return [replace(article, date=article.date or date_if_valid(sent), publisher=publisher or None)]


def _blocks(message: Any) -> list[Block]:
    """The HTML is preferred, since a newsletter's plain text is often only a link to it."""
    if html := message.get_body(("html",)):
        blocks = [each.block for each in html_passages(_text(html))]
        if any(block.kind == "prose" for block in blocks):
            return blocks
    plain = message.get_body(("plain",))
    text = _QUOTE_MARKS.sub("", _text(plain).replace("\r\n", "\n")) if plain else ""
    return unwrapped_blocks(_LINKS.sub("", _SIGNATURE.split(text)[0]))


def _text(part: Any) -> str:
    return decode(part.get_payload(decode=True) or b"", part.get_content_charset())
