import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array

import surebrief
from surebrief import Document, Inbox
from surebrief.corpus import inbox
from surebrief.reading import read
from surebrief.testing import check_component
from surebrief_plugins.stories import sparse
from surebrief_plugins.stories.clusters import Clusters
from surebrief_plugins.stories.likeness import find_nearest
from surebrief_plugins.stories.linkage import Linkage


def stories(*documents, language=None):
    """Numbered in order of appearance."""
    labels = Linkage().group(Inbox.of(surebrief.as_documents(documents), language)).tolist()
    return [list(dict.fromkeys(labels)).index(each) for each in labels]


def words(name, count):
    return " ".join(f"{name}{first}{second}x" for first in "bcdfg" for second in "hjklmnpq")[
        : count * (len(name) + 4) - 1
    ]


def likeness(*documents):
    """Of the first document to its nearest."""
    return find_nearest(Clusters.of(Inbox.of(surebrief.as_documents(documents), "en")))[2][0]


def test_it_keeps_the_contract():
    check_component(Linkage)


def test_one_storys_folder_stays_one_story():
    assert set(stories(*read("examples/story"))) == {0}


def test_two_similar_shootings_stay_apart_and_a_follow_up_joins_its_own():
    assert stories(
        Document(
            "A man was shot dead outside a bar on Elm Street in Tarn, police said. The victim was named as Olaf Brandt, a plumber.",
            date="2025-03-01",
        ),
        Document(
            "A teenager was shot and wounded at a house party on Quay Road in Ostby, police said. Relatives named him as Jonas Weller.",
            date="2025-06-14",
        ),
        Document(
            "A woman has been charged with the murder of Olaf Brandt, who was shot on Elm Street in March.",
            date="2025-06-15",
        ),
    ) == [0, 1, 0]


def test_one_shared_word_counts_for_less_than_several_of_the_same_weight():
    one, several = "harbour harbour harbour", "harbour lamp window door table chair roof wall gate"
    assert (
        likeness(f"{one} {words('a', 9)}", f"{one} {words('e', 9)}")
        < likeness(f"{several} {words('a', 9)}", f"{several} {words('e', 9)}") / 3
    )


def test_close_dates_help_and_distant_ones_harm():
    def apart(date):
        return likeness(
            *(
                Document(f"{words('o', 5)} {words(name, 9)}", date=day)
                for name, day in (("a", "2025-03-01"), ("e", date))
            )
        )

    assert apart("2025-03-02") > apart(None) > apart("2026-03-01")


def test_names_must_be_shared_where_both_have_some():
    def with_names(first, second):
        return likeness(*(f"{words('o', 9)} {words(name, 3).title()}" for name in (first, second)))

    def without(first, second):
        return likeness(*(f"{words('o', 9)} {words(name, 3)} {words(name, 3)}" for name in (first, second)))

    assert with_names("a", "e") < 0.45 * without("a", "e")


def test_texts_without_names_are_not_held_to_the_bar_of_those_with_names():
    plain = [f"{words('o', 6)} {words(name, 9)}" for name in "ae"]
    assert likeness(*plain) == pytest.approx(1.8 * likeness(*map(str.title, plain)), rel=1e-3)


def test_a_loose_cluster_takes_in_more_readily_than_a_tight_one():
    def to_the_last(second):
        texts = [f"{words('o', 6)} {words(name, 9)}" for name in ("a", second, "i")]
        clusters = Clusters.of(Inbox.of(surebrief.as_documents(texts), "en"))
        clusters, _ = clusters.joined(np.array([0]), np.array([1]), np.arange(3))
        return find_nearest(clusters)[2][0] / clusters.cosines(np.array([0]), np.array([1]))[0][0]

    assert to_the_last("e") > 1.05 * to_the_last("a")


def test_two_flurries_of_articles_months_apart_are_less_alike_than_two_long_runs():
    def between(second_day):
        days = [f"2025-{month}-{day}" for month in ("03", "07") for day in ("01", second_day)]
        texts = [
            Document(f"{words('o', 6)} {words(name, 9)}", date=day) for name, day in zip("aeiu", days, strict=True)
        ]
        clusters, _ = Clusters.of(Inbox.of(texts, "en")).joined(np.array([0, 2]), np.array([1, 3]), np.arange(4))
        return find_nearest(clusters)[2][0]

    assert between("02") == pytest.approx(0.6 * between("20"))


def test_a_crowded_neighbourhood_raises_the_bar():
    alike = [f"{words('o', 4)} {words(name, 12)}" for name in "aeiuywzrstv"]
    assert stories(*alike[:3], language="en") == [0, 0, 0]
    assert len(set(stories(*alike, language="en"))) > 3


@pytest.mark.parametrize(("later", "count"), [(None, 2), ("2026-03-01", 2), ("2025-03-03", 1)])
def test_two_tight_groups_are_two_events_unless_their_dates_are_close(later, count):
    fights = [
        Document(f"{words('o', 6)} {words(rival, 10)} {words(rival + writer, 3)}", date=later and date)
        for rival, date in (("a", "2025-03-01"), ("e", later))
        for writer in "iuywz"
    ]
    assert len(set(stories(*fights, language="en"))) == count


@pytest.mark.parametrize(
    "texts",
    [
        ["能登半島で強い地震が発生し、輪島市で住宅が倒壊した。", "日本銀行は政策金利を引き上げると発表した。", "輪島市では能登半島の地震で倒壊した住宅の捜索が続いた。", "政策金利の引き上げについて日本銀行の総裁が説明した。"],
        ["רעידת אדמה חזקה פגעה בצפת ובטבריה ומבנים קרסו", "הבנק המרכזי העלה את הריבית בגלל האינפלציה ביום ראשון", "ברעידת האדמה קרסו המבנים של צפת וטבריה ביום שני", "ריבית גבוהה תבלום אינפלציה, אמר נגיד בנק מרכזי"],
        ["Un séisme a frappé la ville de Tarn et des immeubles se sont effondrés.", "La banque centrale a relevé ses taux directeurs à cause de l'inflation.", "Les secours fouillent les immeubles effondrés de Tarn après le séisme.", "L'inflation a poussé la banque centrale à relever les taux directeurs."],
    ],
    ids=["ja", "he", "fr"],
)  # fmt: skip
def test_other_languages_are_grouped_even_inside_an_english_inbox(texts):
    assert stories(*texts) == [0, 1, 0, 1]
    assert stories(*texts, *read("examples/story/first"))[:5] == [0, 1, 0, 1, 2]


def test_neither_order_nor_batches_change_the_stories(monkeypatch):
    documents = [*read("examples/inbox.rss"), *read("examples/story")]

    def partition(given):
        labels = stories(*given)
        return {frozenset(each.id for each, own in zip(given, labels, strict=True) if own == label) for label in labels}

    expected = partition(documents)
    monkeypatch.setattr(inbox, "_BATCH", 4)
    assert partition(random.Random(0).sample(documents, len(documents))) == expected
    assert len(expected) == 6


@given(st.integers(0, 99), st.integers(1, 5))
def test_the_largest_entries_are_those_that_a_full_sort_gives(seed, most):
    dense = np.random.default_rng(seed).permutation(63).reshape(9, 7).astype(float)
    dense[dense < 20] = 0
    expected = np.where(dense >= np.sort(dense)[:, [-most]], dense, 0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sparse, "BLOCK", 4)
        assert (sparse.largest(csr_array(dense), most).toarray() == expected).all()
