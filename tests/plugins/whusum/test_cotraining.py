import pytest

from surebrief import Document
from surebrief_plugins.whusum.cotraining import CoTraining
from tests.plugins.whusum import literal
from tests.plugins.whusum.literal import TOPICS, corpus_of, random_text


def selected_texts(corpus, **options):
    return [corpus.sentence_text(row) for row in CoTraining(**options).select(corpus).selected.nonzero()[0]]


@pytest.mark.parametrize("balanced", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_matches_the_papers_procedure(seed, balanced):
    corpus = corpus_of(random_text(seed, 37 + seed), query="flood water rain river towna")
    selected = CoTraining(seeds=5, pool=9, balanced=balanced).select(corpus).selected
    assert selected.nonzero()[0].tolist() == literal.cotraining(corpus, 5, 9, balanced)


def test_balanced_labels_keep_half():
    corpus = corpus_of(random_text(0, 200), query="flood water")
    assert len(selected_texts(corpus, balanced=True)) == pytest.approx(corpus.size / 2, abs=1)


def test_a_small_topic_is_not_padded_with_others():
    on_topic = random_text(0, 30, TOPICS[:1])
    corpus = corpus_of([random_text(1, 300, TOPICS[1:]), on_topic], query=TOPICS[0])
    chosen = selected_texts(corpus)
    assert len(chosen) >= 25
    assert all(text in on_topic for text in chosen)


@pytest.mark.parametrize("query", [None, "zebra"])
def test_without_a_usable_query_the_main_subject_is_the_topic(query):
    corpus = corpus_of([random_text(0, 60, TOPICS[:1]), "Violins sounded sweet. Comets glow faintly."], query=query)
    chosen = selected_texts(corpus)
    assert len(chosen) >= 15
    assert all(text.startswith("The ") for text in chosen)


def test_history_is_selected_by_the_same_query():
    on_topic = random_text(2, 12, TOPICS[:1])
    corpus = corpus_of(random_text(0, 20), [random_text(1, 30, TOPICS[1:]), on_topic], TOPICS[0])
    rows = CoTraining().select(corpus).selected_history.nonzero()[0] + corpus.size
    assert len(rows) >= 10
    assert all(corpus.sentence_text(row) in on_topic for row in rows)


def test_headlines_are_never_selected():
    corpus = corpus_of(Document(f"Flood water rises\n\n{random_text(0, 20)}"), query="flood water rises")
    assert corpus.sentence_text(0) == "Flood water rises"
    assert "Flood water rises" not in selected_texts(corpus)


def test_copies_share_a_label():
    text = random_text(0, 40)
    first, second = CoTraining().select(corpus_of([text, text], query="flood")).selected.reshape(2, -1)
    assert first.any()
    assert first.tolist() == second.tolist()


def test_a_large_input_is_cut_to_its_most_relevant_sentences():
    corpus = corpus_of([random_text(0, 500), "The zebra swam across the river."], query="zebra river")
    chosen = selected_texts(corpus, max_sentences=40)
    assert len(chosen) <= 40
    assert "The zebra swam across the river." in chosen
