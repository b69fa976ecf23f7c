"""What capital letters show: people's full names, their bare surnames, and headlines run into the text."""

import numpy as np

from surebrief import Char, Corpus, WordTable

_PLACING, _NO_FIRST_NAME, _TITLE, _ARTICLE, _PARTICLE = 1, 2, 3, 4, 5
_ROLES = WordTable(
    {
        **dict.fromkeys("in at near across outside into throughout".split(), _PLACING),
        **dict.fromkeys(
            """north south east west northern southern eastern western central new san los las saint st lake mount port
        united great greater monday tuesday wednesday thursday friday saturday sunday today yesterday january
        february march july september october november december""".split(),
            _NO_FIRST_NAME,
        ),
        **dict.fromkeys("mr mrs ms miss dr".split(), _TITLE),
        **dict.fromkeys("the a an".split(), _ARTICLE),
        **dict.fromkeys("de van von der al el bin ben da di".split(), _PARTICLE),
    }
)
_INTRODUCERS = 3


class Casing:
    """A token's part in a name. From `PLAIN` up, it is capitalised."""

    LOWER, PLAIN, BARE_SURNAME, FULL_NAME, COMMON_WORD, STRAY = range(6)


class Names:
    """`casing` has a `Casing` for each token of the documents."""

    def __init__(self, corpus: Corpus) -> None:
        self._tokens = tokens = corpus.tokens
        end, width = tokens.bounds[corpus.size], len(corpus.vocabulary.is_content)
        capitals = corpus.characters[tokens.starts[:end]] == Char.UPPER
        at = capitals.nonzero()[0]
        at = at[corpus.vocabulary.is_content[tokens.terms[at]]]
        terms, rows = tokens.terms[at], tokens.rows[at]
        roles = corpus.vocabulary.lookup(_ROLES)
        before = roles[tokens.words[at - 1]]

        # Neighbours in one name: "Ana Roca", "Jean-Luc Roca", "Ana B. Roca".
        ends = tokens.ends[at[:-1]]
        joined = np.zeros(len(at) + 1, bool)
        joined[1:-1] = (rows[1:] == rows[:-1]) & (
            tokens.starts[at[1:]] - ends == 1 + (corpus.characters[ends] == Char.STOP)
        )
        follows, is_last = joined[:-1], ~joined[1:]
        before_name = before[np.maximum.accumulate(np.arange(len(at)) * ~follows)]
        titled = before == _TITLE
        full = follows & is_last & ~titled & (before != _NO_FIRST_NAME) & (roles[tokens.words[at]] == 0)
        alone = is_last & (~follows | titled) & (before != _ARTICLE)

        # "Yvo de Boer" is a full name, and "De Boer" is not.
        if len(particled := ((before == _PARTICLE) & is_last).nonzero()[0]):
            has_first_name = capitals[at[particled] - 2] & (tokens.rows[at[particled] - 2] == rows[particled])
            full[particled], alone[particled] = has_first_name, ~has_first_name

        as_person = (full & (before_name != _PLACING) & (before_name != _ARTICLE)) | (titled & is_last)
        # "in Calder", "the Senate", "MP", and first names.
        is_acronym = corpus.characters[tokens.ends[at] - 1] == Char.UPPER
        as_other = (before == _PLACING) | ((before == _ARTICLE) & is_last) | is_acronym | ~(is_last | follows | titled)
        capitalised = np.bincount(terms, minlength=width)
        lower = (np.bincount(tokens.terms[:end], minlength=width) - capitalised)[terms]
        votes = np.bincount(terms, as_person - 2.0 * as_other, width)[terms]
        common = (lower > 2 * capitalised[terms]) & (at != tokens.bounds[rows])

        self.casing = capitals.astype(np.int8)
        self.casing[at[common]] = Casing.COMMON_WORD
        self.casing[at[common & alone]] = Casing.STRAY
        self.casing[at[alone & (votes > 2 * lower)]] = Casing.BARE_SURNAME
        # An abbreviation that the text spells out, "Local Government Association (LGA)", is like a surname.
        starts = tokens.starts[at]
        defines = (corpus.characters[starts - 1] == Char.OPEN_BRACKET) & (corpus.characters[starts + 2] == Char.UPPER)
        if defines.any():
            defines &= (corpus.characters[tokens.ends[at]] == Char.CLOSE_BRACKET) & capitals[at - 1]
            self.casing[at[np.bincount(terms[defines], minlength=width)[terms] > 0]] = Casing.BARE_SURNAME
        self._full = at[(full & ~common & (self.casing[at] != Casing.BARE_SURNAME)) | defines]
        self.casing[self._full] = Casing.FULL_NAME

    def rows_naming(self, surname: int, before: int) -> list[int]:
        """The last few earlier rows that give a surname's full name."""
        rows = self._tokens.rows[self._full[self._tokens.terms[self._full] == surname]]
        return rows[rows < before][-_INTRODUCERS:].tolist()
