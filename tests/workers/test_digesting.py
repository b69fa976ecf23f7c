import pytest

import surebrief
from surebrief import Document
from surebrief.reading import read
from surebrief_storage import articles, stories, topics
from surebrief_storage.errors import Conflict, NotFound
from surebrief_storage.names import new_id
from surebrief_storage.paging import Window
from surebrief_storage.schema import LOCAL
from surebrief_storage.tenants import NO_DEFAULTS
from surebrief_workers.topics import briefing, digesting

INBOX = read("examples/inbox.rss")
FIRST, LATER = read("examples/story/first"), read("examples/story/later")


class Followed:
    def __init__(self, db):
        self.db, self.id = db, topics.create(db, LOCAL, new_id(), {"digest": True}).id

    @property
    def topic(self):
        return topics.get(self.db, LOCAL, self.id)

    def digest(self, *documents, **arguments):
        if documents:
            articles.add(self.db, self.topic, articles.checked(documents))
        return briefing.brief_now(self.db, LOCAL, self.id, {**NO_DEFAULTS, "digest": True, **arguments})


@pytest.fixture
def inbox(db):
    return Followed(db)


def story_of(digest, document):
    return next(story for story in digest.stories if document.id in story.document_ids)


def reprint(document):
    return Document(f"{document.text}\n\nAP", f"reprint of {document.id}", document.title, document.date)


def test_the_first_digest_is_the_librarys_with_numbers(inbox):
    digest = inbox.digest(*INBOX)
    assert digest.text == surebrief.digest(INBOX).text
    assert sorted(story.number for story in digest.stories) == list(range(1, len(digest.stories) + 1))


def test_a_story_keeps_its_number_and_tells_only_what_is_new(inbox):
    first = story_of(inbox.digest(*INBOX, *FIRST), FIRST[0])
    (later,) = inbox.digest(*LATER).stories
    assert (later.number, later.status) == (first.number, "continuing")
    assert "17" in later.summary.text and not set(later.summary.text.split("\n")) & set(first.summary.text.split("\n"))

    timeline = stories.timeline(inbox.db, inbox.topic, first.number, Window(10)).items
    assert [(each.brief, each.story) for each in timeline] == [(2, later.to_dict()), (1, first.to_dict())]
    listed = stories.page(inbox.db, inbox.topic, Window(1)).items[0]
    assert (listed.number, listed.headline, listed.updates) == (first.number, later.headline, 2)
    assert listed.articles == len(first.document_ids) + len(LATER)


def test_a_new_story_gets_a_new_number(inbox):
    before = inbox.digest(*INBOX)
    (story,) = inbox.digest(*FIRST).stories
    assert (story.number, story.status) == (len(before.stories) + 1, "new")


def test_reprints_make_no_update_even_of_articles_that_the_story_is_no_longer_known_by(inbox):
    inbox.digest(*INBOX, *FIRST)
    inbox.digest(*LATER)
    assert inbox.digest(*map(reprint, [*INBOX, *FIRST])).nothing_new
    assert inbox.digest().nothing_new


def test_a_story_that_the_limit_left_out_is_not_listed_but_is_continued(inbox):
    digest = inbox.digest(*INBOX, stories=1)
    assert [each.number for each in stories.page(inbox.db, inbox.topic, Window(50)).items] == [digest.stories[0].number]
    assert stories.count(inbox.db, inbox.topic) == 1 + digest.left_out
    with pytest.raises(NotFound):
        stories.timeline(inbox.db, inbox.topic, 99, Window(10))


def test_only_the_latest_stories_are_compared(inbox, monkeypatch):
    monkeypatch.setattr(digesting, "OPEN_STORIES", 2)
    inbox.digest(*FIRST)
    inbox.digest(*INBOX)
    assert [story.status for story in inbox.digest(*LATER).stories] == ["new"]


def test_a_story_outlives_its_removed_articles(inbox):
    inbox.digest(*FIRST)
    articles.remove(inbox.db, inbox.topic, [1, 2])
    assert story_of(inbox.digest(*LATER), LATER[0]).number == 1


def test_a_topic_changes_its_kind_only_before_its_first_brief(inbox):
    topics.configure(inbox.db, inbox.topic, lambda _: {})
    assert isinstance(inbox.digest(*FIRST), surebrief.Summary)
    with pytest.raises(Conflict, match="already has plain briefs"):
        topics.configure(inbox.db, inbox.topic, lambda _: {"digest": True})
