"""Whether one sentence only retells another. In doubt it does not: losing news is worse than repeating it."""

from dataclasses import dataclass
from itertools import pairwise

from surebrief.corpus.analysis import Analysis
from surebrief.text.characters import Char
from surebrief.text.languages import rules_of

# Two sentences must agree on whether they have a word of each group.
_STANCES = {
    word: stance
    for stance, words in {
        "denied": """no not never neither nor none nobody nothing without cannot can't won't isn't aren't wasn't weren't
            don't doesn't didn't hasn't haven't hadn't couldn't wouldn't deny denies denied false untrue against""",
        "open": """may might could should if claimed whether perhaps possibly possible probably likely reportedly
            allegedly alleged apparently rumoured rumored rumour rumor rumours rumors unconfirmed expected feared
            believed suspected plans planned""",
        "coming": "will would shall",
    }.items()
    for word in words.split()
}
# Stop words that carry a fact, and so count as terms here.
_TELLING = frozenset("one all up down above below before more less over under off again".split())
# Words that a retelling adds without adding news.
_FILLERS = frozenset(
    """according added announced authorities earlier meanwhile noted official officials reported reports stated
    statement total people percent""".split()
)
_SYNONYMS = {
    word: -1 - group
    for group, words in enumerate(
        [
            "rose risen rise rises climbed climbs increased grew grown reached stands stood",
            "fell fallen falls dropped declined decreased",
            "killed killing died dead",
            "injured injuring wounded wounding hurt",
            "began begun begins started starts",
        ]
    )
    for word in words.split()
}
_NEARBY = 3  # terms
_LONGEST = 200  # tokens


@dataclass(slots=True)
class _Gist:
    terms: list[int]
    figures: list[int]
    stances: set[str]
    is_passive: bool
    names: set[int]
    infinitives: set[int]  # the terms after "to"


def retells(corpus: Analysis, row: int, known_row: int) -> bool:
    """English only: in another language, the words that turn a fact around are not known."""
    too_long = corpus.tokens.bounds[row + 1] - corpus.tokens.bounds[row] > _LONGEST
    if too_long or not (rules_of(corpus.language).has_grammar and corpus.has_grammar(row)):
        return False
    new, known = _gist(corpus, row), _gist(corpus, known_row)
    shared = set(new.terms)
    if not shared or new.stances != known.stances or not shared <= set(known.terms):
        return False
    # What is left out may have been the point: "failed to pass", "urged the mayor to resign".
    last = max(at for at, term in enumerate(known.terms) if term in shared)
    if not shared.union(known.names).issuperset(known.terms[:last]) or known.infinitives & shared - new.infinitives:
        return False
    if _swaps_figures(new, known) or _swaps_roles(new, known):
        return False
    # The same terms, scattered differently, may tell of something else.
    near = {frozenset((term, other)) for at, term in enumerate(known.terms) for other in known.terms[at : at + _NEARBY]}
    pairs = [frozenset(pair) for pair in pairwise(new.terms)]
    return 2 * sum(pair in near for pair in pairs) >= len(pairs)


def _gist(corpus: Analysis, row: int) -> _Gist:
    vocabulary, (start, end) = corpus.vocabulary, corpus.tokens.bounds[row : row + 2].tolist()
    span = slice(start, min(end, start + _LONGEST))
    words = [vocabulary.words[word] for word in corpus.tokens.words[span].tolist()]
    ids = corpus.tokens.terms[span]
    is_content, is_figure = vocabulary.is_content[ids].tolist(), vocabulary.is_figure[ids].tolist()
    capitals = (corpus.characters[corpus.tokens.starts[span]] == Char.UPPER).tolist()
    gist = _Gist([], [], set(), "by" in words, set(), set())
    for at, (word, term) in enumerate(zip(words, ids.tolist(), strict=True)):
        is_name = at > 0 and capitals[at]
        if word in _STANCES and not (is_name and word in ("may", "will")):
            gist.stances.add(_STANCES[word])
        elif (is_content[at] or word in _TELLING or word in _STANCES) and word not in _FILLERS:
            term = _SYNONYMS.get(word, term | corpus.signs.get(start + at, 0) << 32)
            gist.terms.append(term)
            if is_figure[at]:
                gist.figures.append(term)
            elif is_name:
                gist.names.add(term)
            elif at and words[at - 1] == "to":
                gist.infinitives.add(term)
    return gist


def _swaps_figures(new: _Gist, known: _Gist) -> bool:
    """As "17 dead and 12 hurt" does to "12 dead and 17 hurt"."""
    if new.figures == known.figures or len(known.figures) < 2:
        return False
    neighbours = set(pairwise(known.terms))
    beside_figures = [pair for pair in pairwise(new.terms) if pair[0] in new.figures]
    return not neighbours.issuperset(beside_figures or [pair for pair in pairwise(new.terms) if pair[1] in new.figures])


def _swaps_roles(new: _Gist, known: _Gist) -> bool:
    """As "Roca beat Webb" does to "Webb beat Roca": terms change places around one that stays."""
    if new.is_passive != known.is_passive or len(new.terms) != len(known.terms):
        return False
    moved = [at for at, pair in enumerate(zip(new.terms, known.terms, strict=True)) if pair[0] != pair[1]]
    return bool(moved) and len(moved) <= moved[-1] - moved[0]
