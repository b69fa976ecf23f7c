from email.message import EmailMessage

import pytest

from benchmarks.formats import WRITERS
from surebrief import Document
from surebrief.reading import read_bytes
from tests.plugins.readers.story import ARTICLES, DEAL, STRIKE, TEXT, TITLE, tagged


def message(text, subject=TITLE):
    mail = EmailMessage()
    mail["From"], mail["To"] = "Norwick Post <brief@news.example>", "desk@reader.example"
    mail["Subject"], mail["Date"] = subject, "Fri, 21 Mar 2025 09:00:00 +0100"
    mail.set_content(text, cte="quoted-printable")
    return mail


def read(mail):
    return read_bytes(mail.as_bytes(), "a.eml")


def test_a_newsletter_is_read_from_its_html():
    mail = message("See this message in your browser.")
    hidden = "<div style='display:none'>Open this for the news.</div>"
    mail.add_alternative(f"{hidden}<table><tr><td>{tagged(STRIKE)}</td></tr></table>", "html", charset="utf-16")
    assert read(mail) == [Document(TEXT, "a.eml", TITLE, "2025-03-21T09:00:00+01:00", None, "Norwick Post")]


@pytest.mark.parametrize(
    "ending", ["\n\n-- \nIda Tollan reads the news.", "\n\nOn Monday, Bram Ostley wrote:\n> Any news?"]
)
def test_plain_mail_loses_links_signatures_and_earlier_messages(ending):
    assert read(message(TEXT.replace("union said", "union <https://u.example/a> said") + ending))[0].text == TEXT


def test_a_forwarded_article_has_its_own_date():
    header = (
        "---------- Forwarded message ---------\nFrom: Post <a@b.example>\nDate: Fri, Mar 14, 2025 at 9:00 AM\nTo: Ida"
    )
    quoted = "\n".join(f"> {line}" for line in f"{header}\n\n{TEXT}".split("\n"))
    [document] = read(message(f"Have a look at this.\n\n{quoted}", f"Fwd: {TITLE}"))
    assert document == Document(TEXT, "a.eml", TITLE, "2025-03-14T09:00:00")


def test_attached_articles_are_read_and_other_files_are_named():
    mail = message("")
    mail.add_attachment(WRITERS[".pdf"](ARTICLES[1:]), "application", "pdf", filename="deal.pdf")
    mail.add_attachment(message(TEXT))
    mail.add_attachment(b"PK", "application", "zip", filename="more.zip")
    with pytest.warns(UserWarning, match=r"Skipped a\.eml/more\.zip"):
        assert [each.text for each in read(mail)] == [ARTICLES[1].text, TEXT]


def test_a_mailbox_holds_many():
    texts = [TEXT, f"{DEAL[0]}\n\nFrom Monday the boats run again."]
    parts = (message(text).as_bytes().replace(b"\nFrom M", b"\n>From M") for text in texts)
    box = b"".join(b"From a@b.example Fri Mar 14 09:00:00 2025\n" + part + b"\n" for part in parts)
    assert [each.text for each in read_bytes(box, "Inbox")] == texts


def test_typed_headers_make_no_mail():
    text = f"From: The desk\nDate: 14 March 2025\n\n{TEXT}"
    assert read_bytes(text.encode(), "stdin")[0].text == text


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r", b" \n"])
def test_a_message_saved_again_by_an_editor(line_end):
    head, gap, body = message(TEXT).as_bytes().partition(b"\n\n")
    saved = (head + gap).replace(b"\n", line_end.strip(b" ")) + body.replace(b"\n", line_end)
    assert read_bytes(saved, "a.eml")[0].text == TEXT


def test_a_space_after_the_transfer_encoding_does_not_hide_it():
    saved = message(TEXT).as_bytes().replace(b"quoted-printable\n", b"quoted-printable \n")
    assert b"quoted-printable " in saved and read_bytes(saved, "a.eml")[0].text == TEXT
