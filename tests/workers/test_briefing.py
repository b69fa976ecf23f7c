from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from sqlalchemy import func, select

import surebrief
from benchmarks.generated import articles
from surebrief import Document
from surebrief_storage import admission, briefs, jobs, known, queue, schema, topics
from surebrief_storage import articles as stored
from surebrief_storage.names import new_id
from surebrief_storage.schema import LOCAL
from surebrief_storage.tenants import NO_DEFAULTS
from surebrief_workers.topics import briefing, memory
from surebrief_workers.topics.marks import mark_sentences

CLOSED = "Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams."
FERRY = "The city opened a free ferry service for commuters on Tuesday morning."
REOPENED = "The mayor reopened two lanes to buses and ambulances on Friday."


class Followed:
    def __init__(self, db, owner=LOCAL):
        self.db, self.owner, self.id = db, owner, topics.create(db, owner, new_id(), {}).id

    @property
    def topic(self):
        return topics.get(self.db, self.owner, self.id)

    def add(self, *documents):
        return stored.add(self.db, self.topic, stored.checked(documents))

    def brief(self, *documents, **arguments):
        if documents:
            self.add(*documents)
        return briefing.brief_now(self.db, self.owner, self.id, {**NO_DEFAULTS, **arguments})

    def covered(self):
        return [brief.articles for brief in briefs.read_all(self.db, self.topic)]


@pytest.fixture
def story(db):
    return Followed(db)


def test_a_brief_is_the_librarys_with_earlier_articles_as_history(story):
    first, later = list(articles(1_800, seed=1)), list(articles(1_800, seed=2))
    assert story.brief(*first, query="flood") == surebrief.summarize(first, "flood")
    assert story.brief(*later, query="flood") == surebrief.summarize(later, "flood", history=first)


def test_a_recent_article_is_not_history_twice(story):
    first = list(articles(1_200, seed=1))
    later = [Document(f"{each.text}\n\n{first[0].text}", each.id) for each in articles(1_200, seed=2)]
    story.brief(*first)
    assert story.brief(*later) == surebrief.summarize(later, history=first)


def test_an_article_added_twice_counts_once(story):
    assert story.add(CLOSED, {"text": CLOSED.replace(" ", "\n"), "id": "copy"}) == stored.Added(1, 1, 1)
    story.brief()
    assert story.add(CLOSED) == stored.Added(0, 1, 0)
    nothing = story.brief()
    assert nothing.nothing_new and not nothing.sentences and story.covered() == [1]


def test_a_changed_page_under_its_old_id_is_a_new_article(story):
    story.add(Document(CLOSED, "today.txt"))
    assert story.brief(Document(FERRY, "today.txt")).text.splitlines() == [CLOSED, FERRY]


def test_a_failed_brief_loses_no_article(story):
    with pytest.raises(surebrief.InputError):
        story.brief(CLOSED, words=2)
    assert story.brief().text == CLOSED


def test_a_cancelled_brief_loses_no_article(db, add_tenant):
    story = Followed(db, add_tenant("a"))
    story.add(CLOSED)
    (job,) = admission.submit(db, story.owner, [NO_DEFAULTS], topic_id=story.id)
    held = queue.claim(db, "worker", 60)
    _, draft = briefing.draft_brief(db, story.topic, NO_DEFAULTS)
    jobs.cancel(db, story.owner, job.id)
    assert not queue.succeed(db, held, draft.summary, draft)
    assert story.brief().text == CLOSED and story.covered() == [1]


def test_an_article_added_during_a_brief_waits_for_the_next(story):
    story.add(CLOSED)
    summary = briefing.brief_now(story.db, LOCAL, story.id, NO_DEFAULTS, lambda _: story.add(FERRY))
    assert (summary.text, story.brief().text) == (CLOSED, FERRY)


def test_briefs_at_once_neither_skip_nor_double_an_article(story):
    texts = [f"Crew number {number} repaired the pump at station {100 + number} today." for number in range(12)]
    with ThreadPoolExecutor(6) as pool:
        summaries = list(pool.map(lambda text: story.brief(text, sentences=20), texts))
    assert sorted(line for each in summaries for line in each.text.splitlines()) == sorted(texts)
    assert sum(story.covered()) == len(texts)


def test_old_news_is_known_after_it_leaves_the_window(story):
    story.brief(f"{CLOSED} {FERRY}")
    story.brief(*articles(60_000), words=20)
    assert CLOSED not in "".join(each.text for each in memory._window(story.db, story.topic).values())
    shortened = "Engineers closed the harbour bridge after inspectors found cracks in 12 steel beams."
    reordered = "On Tuesday morning, the city opened a free ferry service for commuters."
    assert story.brief(CLOSED.upper().capitalize(), shortened, reordered).nothing_new
    revised = CLOSED.replace("12", "31")
    assert story.brief(f"{FERRY} {revised} {REOPENED}").text.splitlines() == [revised, REOPENED]


def test_recall_is_bounded_by_the_new_text(story):
    story.brief(*(f"{CLOSED[:-1]} near pier {number}." for number in range(50)))
    sentences = mark_sentences(surebrief.build_corpus([Document(CLOSED)]))
    assert 1 <= len(memory.recall(story.db, story.topic, sentences)) <= 5


def test_no_sentence_is_shown_twice_even_with_no_window(db, monkeypatch):
    monkeypatch.setattr(memory, "WINDOW_CHARACTERS", 0)
    odd = ["Mr. Li paid $3.5 million\nto Acme Corp. in May.", "It is not so.", "A nul \0 and \ud800 came in today."]

    @hypothesis_settings(max_examples=15)
    @given(st.lists(st.lists(st.sampled_from([CLOSED, FERRY, REOPENED, *odd]), min_size=1), min_size=2, max_size=4))
    def check(batches):
        story = Followed(db)
        shown = [each.line for batch in batches for each in story.brief(" ".join(batch), sentences=9).sentences]
        assert sorted(shown) == sorted({" ".join(text.split()) for batch in batches for text in batch})

    check()


def test_erasing_a_topic_leaves_no_row(story):
    story.brief(CLOSED)
    topics.erase(story.db, story.topic)
    with story.db.read() as connection:
        tables = schema.metadata.tables.items()
        left = {name for name, table in tables if connection.scalar(select(func.count()).select_from(table))}
    assert left == {"tenants"}


def test_an_article_without_words_cannot_block_a_topic(story):
    assert story.add("* * *", CLOSED).added == 1
    with pytest.raises(surebrief.InputError, match="Nothing to add"):
        story.add("...")


def test_a_huge_brief_indexes_its_latest_sentences_and_those_shown(story, monkeypatch):
    monkeypatch.setattr(memory, "INDEXED_SENTENCES", 1)
    story.add(CLOSED, FERRY, REOPENED)
    _, draft = briefing.draft_brief(story.db, story.topic, {**NO_DEFAULTS, "query": "cracks", "sentences": 1})
    assert {each.text for each in draft.entries.sentences} == {CLOSED, REOPENED}


def test_a_backlog_is_briefed_in_parts_that_skip_and_repeat_nothing(story, monkeypatch):
    monkeypatch.setattr(briefs, "PART_BYTES", 400)
    story.add(CLOSED, FERRY, f"{CLOSED} {REOPENED}" + " " * 500)
    parts = [story.brief(sentences=9) for _ in range(2)]
    assert [each.text.splitlines() for each in parts] == [[CLOSED, FERRY], [REOPENED]]
    assert ["oldest 2 of 3" in " ".join(each.notes) for each in parts] == [True, False]


def test_an_article_that_is_removed_during_a_brief_is_not_in_it(story):
    def remove_once(_):
        if story.topic.pending == 2:
            stored.remove(story.db, story.topic, [1])

    story.add(CLOSED, FERRY)
    assert briefing.brief_now(story.db, LOCAL, story.id, NO_DEFAULTS, remove_once).text == FERRY


def test_a_removed_articles_unshown_sentences_are_forgotten(story):
    story.brief(f"{CLOSED} {FERRY}", sentences=1, query="cracks")
    stored.remove(story.db, story.topic, [1])
    with story.db.read() as connection:
        assert connection.scalars(select(schema.known_sentences.c.text)).all() == [CLOSED]


def test_marks_that_are_filed_ahead_bar_nothing_until_their_brief_is_recorded(story, monkeypatch):
    monkeypatch.setattr(known, "_ROWS_AT_ONCE", 3)
    monkeypatch.setattr(memory, "WINDOW_CHARACTERS", 0)
    monkeypatch.setattr(memory, "LATEST_SHOWN", 0)
    story.brief(REOPENED)
    story.add(CLOSED)
    _, abandoned = briefing.draft_brief(story.db, story.topic, NO_DEFAULTS)
    assert known.file_ahead(story.db, story.topic, abandoned.entries).marks == {}
    assert story.brief().text == CLOSED
    assert story.brief(CLOSED.replace(" on Monday", "")).nothing_new
