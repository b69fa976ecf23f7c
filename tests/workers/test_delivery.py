"""What each channel is sent, and what the mail server's answers mean."""

import email
import email.policy
import re
import ssl
from email.headerregistry import Address

import feedparser
import lxml.html
import pytest
from aiosmtpd.smtp import AuthResult
from hypothesis import example, given
from hypothesis import strategies as st

import surebrief
from surebrief import Document
from surebrief.rendering.display import one_line
from surebrief_storage import articles, topics
from surebrief_storage.schema import LOCAL
from surebrief_workers.policy import brief_arguments
from surebrief_workers.topics.briefing import brief_now
from surebrief_workers.topics.delivery import chat
from surebrief_workers.topics.delivery.atom import atom_feed
from surebrief_workers.topics.delivery.errors import Undelivered
from surebrief_workers.topics.delivery.letters import Envelope, brief_letter
from surebrief_workers.topics.delivery.smtp import MailServer
from tests.support.outside import NEWS, PostOffice, text_of
from tests.support.servers import self_signed

ENVELOPE = Envelope(
    Address("Désk", "briefs", "desk.test"), "ana@reader.test", "id", 0, "https://desk.test/mail/" + "t" * 90
)
MARKED = "The <script>mayor</script> told <!channel> and @here to *read* [this](https://b.test) & `that` _now_ :fire: \0\uffff\ud800 today."
ARTICLE = Document(MARKED, url="https://a.test/a|b>c", publisher="<@U1>|Courier", date="2025-03-10")
RESULTS = [surebrief.summarize(ARTICLE, language="en"), surebrief.digest(ARTICLE, query="mayor", language="en")]


def sent(title, result=RESULTS[0]):
    raw = brief_letter(ENVELOPE, title, result).as_bytes()
    assert raw.isascii() and max(map(len, raw.split(b"\r\n"))) < 998
    return raw, email.message_from_bytes(raw, policy=email.policy.default)


@given(st.text(max_size=200))
@example("flood\r\nBcc: eve@b.test")
@example("=?utf-8?q?a=0ABcc:_eve@b.test?=")
def test_a_title_stays_the_subject(title):
    letter = sent(title)[1]
    assert letter["Subject"].strip() == one_line(title).strip() and letter.keys() == sent("plain")[1].keys()


@pytest.mark.parametrize("result", RESULTS)
def test_a_letter_has_the_text_and_its_link_in_both_forms(result):
    raw, letter = sent("flood", result)
    page = lxml.html.fromstring(text_of(letter, "html"))
    assert MARKED[:80] in page.text_content() and MARKED[:80] in text_of(letter) and not page.xpath("//script")
    assert page.xpath("//a/@href") == ["https://a.test/a%7Cb%3Ec", f"{ENVELOPE.link}/unsubscribe"]
    assert "Courier, 10 Mar 2025\n  https://a.test/a%7Cb%3Ec" in text_of(letter).replace("\r", "")
    assert (
        f"List-Unsubscribe: <{ENVELOPE.link}/unsubscribe>".encode() in raw and letter["Message-ID"] == "<id@desk.test>"
    )


@pytest.mark.parametrize("result", RESULTS)
def test_a_chat_message_has_no_markup_but_its_own(result):
    text = chat.chat_message("<!everyone>", result)["text"]
    assert re.findall(r"<(.*?)\|.*?>", text) == ["https://a.test/a%7Cb%3Ec"] and text.count("<") == 1
    assert "&lt;script&gt;mayor" in text
    assert not [each for each in ("@here", "@U1", "*read*", "](", "`", "_now_", ":fire:", "://b.test") if each in text]


def test_a_long_chat_message_is_cut_between_lines(monkeypatch):
    monkeypatch.setattr(chat, "MOST_CHARACTERS", 250)
    lines = chat.chat_message("news", surebrief.summarize(NEWS, sentences=6))["text"].splitlines()
    assert lines[-1] == f"… and {8 - len(lines)} more lines." and len("".join(lines[:-1])) < 250


@pytest.mark.parametrize("settings", ["sqlite"], indirect=True)
@pytest.mark.parametrize("is_digest", [False, True])
def test_a_feed_is_well_formed_and_leaves_out_what_was_not_new(db, is_digest):
    arguments = brief_arguments(None, {"digest": is_digest, "language": "en"})
    topic = topics.create(db, LOCAL, "<b>flood\uffff", arguments)
    for document in (ARTICLE, Document(NEWS[0]), Document(NEWS[0].upper())):
        articles.add(db, topic, [document])
        brief_now(db, LOCAL, topic.id, arguments)
    feed = feedparser.parse(atom_feed(db, topics.by_key(db, topic.key)), sanitize_html=False)
    assert not feed.bozo and [each.title[-7:] for each in feed.entries] == ["brief 2", "brief 1"]
    assert "&lt;script&gt;mayor" in feed.entries[1].content[0].value and feed.entries[0].id != feed.entries[1].id


def send(monkeypatch, url):
    monkeypatch.setenv("SUREBRIEF_SMTP_URL", url)
    monkeypatch.setenv("SUREBRIEF_MAIL_FROM", "Desk <briefs@desk.test>")
    MailServer.from_environment().send(brief_letter(ENVELOPE, "flood", RESULTS[0]), ENVELOPE.recipient)


@pytest.mark.parametrize(("refusal", "is_final"), [("451 Later", False), ("530 Log in", False), ("550 Unknown", True)])
def test_only_an_unknown_mailbox_is_final(monkeypatch, refusal, is_final):
    with PostOffice() as post, pytest.raises(Undelivered, match=refusal[:3]) as caught:
        post.refusal = refusal
        send(monkeypatch, f"smtp://127.0.0.1:{post.port}")
    assert caught.value.is_final == is_final


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(("scheme", "option"), [("smtp", "tls_context"), ("smtps", "ssl_context")])
def test_a_password_goes_only_to_a_server_that_is_trusted(monkeypatch, tmp_path, scheme, option):
    public, private = self_signed(tmp_path, "localhost")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(public, private)
    passwords = []

    def check(server, session, envelope, mechanism, login):
        passwords.append(login.password)
        return AuthResult(success=True)

    login = {"authenticator": check, "auth_require_tls": False}
    with PostOffice(**login) as plain, PostOffice(**login, **{option: context}) as post:
        for port in (plain.port, post.port):
            with pytest.raises(Undelivered) as caught:
                send(monkeypatch, f"{scheme}://ana:s3c@ret@localhost:{port}")
            assert not passwords and not re.search("s3c|localhost", str(caught.value))
        monkeypatch.setenv("SSL_CERT_FILE", str(public))
        send(monkeypatch, f"{scheme}://ana:s3c@ret@localhost:{post.port}")
        assert (passwords, len(post.letters)) == ([b"s3c@ret"], 1)
