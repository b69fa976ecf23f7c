"""The day's development: what one article leads with, while the others repeat the background."""

from datetime import date

import numpy as np

from surebrief import Corpus, Floats
from surebrief.arrays import Bools, Ints
from surebrief.claims import Claim, Clause
from surebrief.english import DECISIVE, find_days, names_the_small_hours
from surebrief_plugins.brief.newsworthiness import names_a_day

_TOP = 4  # sentences, among which a scraped article's real lead stands
_MOST_LEADS = 20
_MOST_LATEST = 3
_LIKELY_NEWS = 0.65
_BONUS = 1.6  # for a decisive act, and again for an actor whom the reader knows


def find_developments(corpus: Corpus, eligible: Bools, places: Ints, scores: Floats) -> list[int]:
    """For an update, the leads that correct the history or tell of a day since; the likeliest first."""
    if not corpus.history_size:
        return []
    tokens, overlap, has_day = corpus.tokens, corpus.overlap, corpus.layer(names_a_day)
    rows = (eligible & (((places < _TOP) & has_day) | ((places == 0) & overlap.revises))).nonzero()[0]
    worth = (1 - overlap.similarity * ~overlap.revises) * np.sqrt(scores)
    rows = rows[(-worth[rows]).argsort(kind="stable")][:_MOST_LEADS].tolist()
    since = max((each.date[:10] for each in corpus.history if each.date), default="")
    known = np.zeros(corpus.readings.width, bool)
    known[corpus.readings.senses[tokens.bounds[corpus.size] : tokens.bounds[-2]]] = True
    recent = [row for row in rows if overlap.revises[row] or _tells_of_a_day_since(corpus, row, since)]
    return sorted(recent, key=lambda row: -worth[row] * _BONUS ** _marks_of_news(corpus, row, known))


def _tells_of_a_day_since(corpus: Corpus, row: int, since: str) -> bool:
    published = (corpus.documents[corpus.sentences.documents[row]].date or "")[:10]
    if not published:
        return False
    today, text = date.fromisoformat(published), corpus.sentence_text(row)
    if names_the_small_hours(text, today):
        return True
    return any(since < day.isoformat() <= published or day == today for _, day in find_days(text, today))


def _marks_of_news(corpus: Corpus, row: int, known: Bools) -> int:
    claim = corpus.readings.claim(row)
    clauses = [clause for clause in claim.clauses if not clause.is_background]
    actors = {_head(claim, clause) for clause in clauses[:2]} | claim.speaker
    is_decisive = any(clause.verb in DECISIVE for clause in clauses) or bool(claim.speaker and claim.heads)
    return is_decisive + any(known[each] for each in (actors & claim.names) - claim.places)


def _head(claim: Claim, clause: Clause) -> int:
    """The subject's last word: "Norland activists" are no one whom the reader knows."""
    return next((each for each in claim.wording.senses[: clause.verb_at][::-1] if each in clause.subject), 0)


def find_latest(corpus: Corpus, is_lead: Bools, scores: Floats, chances: Floats) -> list[int]:
    """The last leads of a story, if likely news or a turn of events. They may undo more than the judge can see."""
    rows = (is_lead & corpus.relations.origins.is_latest[corpus.sentences.documents[: corpus.size]]).nonzero()[0]
    rows = rows[(-scores[rows]).argsort(kind="stable")][:_MOST_LATEST].tolist()
    return [row for row in rows if chances[row] > _LIKELY_NEWS or corpus.readings.claim(row).tells_of_a_turn]
