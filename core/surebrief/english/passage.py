"""One sentence as plain Python values, for the rules that read only the few best candidates."""

from dataclasses import dataclass


class Casing:
    """A token's part in a name. From `PLAIN` up, it is capitalised."""

    LOWER, PLAIN, BARE_SURNAME, FULL_NAME, COMMON_WORD, STRAY = range(6)


@dataclass(slots=True)
class Passage:
    """The lists have one entry a token."""

    text: str
    words: list[str]
    terms: list[int]
    casing: list[int]
    word_set: frozenset[str]
    is_lead: bool

    def terms_cased(self, casing: int) -> set[int]:
        if casing not in self.casing:
            return set()
        return {term for term, own in zip(self.terms, self.casing, strict=True) if own == casing}
