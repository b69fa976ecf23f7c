"""The built-in readers. Each imports its library only when it meets a file of its format."""

from surebrief import hookimpl
from surebrief.reading import Reader
from surebrief_plugins.readers.feeds import FeedReader
from surebrief_plugins.readers.mail import MailReader
from surebrief_plugins.readers.markdown import MarkdownReader
from surebrief_plugins.readers.newswire import NewswireReader
from surebrief_plugins.readers.pdf import PdfReader
from surebrief_plugins.readers.press.factiva import FactivaXmlReader
from surebrief_plugins.readers.rich_text import RichTextReader
from surebrief_plugins.readers.spreadsheets import SpreadsheetReader
from surebrief_plugins.readers.tables import JsonReader, TableReader
from surebrief_plugins.readers.text import TextReader
from surebrief_plugins.readers.web import WebPageReader
from surebrief_plugins.readers.word import WordReader


@hookimpl
def surebrief_readers() -> list[type[Reader]]:
    return [
        *(TextReader, MarkdownReader, WebPageReader, PdfReader, WordReader, RichTextReader, MailReader),
        *(FeedReader, JsonReader, TableReader, SpreadsheetReader, NewswireReader, FactivaXmlReader),
    ]
