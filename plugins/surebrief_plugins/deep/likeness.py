"""How well each of a story's sentences meets a query, by the model's vectors."""

import numpy as np

from surebrief import Floats
from surebrief_plugins.deep.encoder import Encoder

# Log-odds of being the answer.
_BY_TOKENS, _BY_TOKENS_IN_SETTING, _BY_ENDS, _BY_SENTENCE, _BY_BEING_TYPICAL = 1, 1.6, -1, 10, -6.35
_SETTING = 40  # words
_LEAST_SPREAD = 0.01  # of cosines; a few sentences can be alike by chance


def compare(model: Encoder, query: str, texts: list[str]) -> tuple[Floats, Floats]:
    """Each text's cosine to the query, and the log-odds that it is the answer, up to a constant."""
    asked, *told = model.encode([query, *texts])
    question, sentences = _unit(asked.mean(axis=0)), _unit(np.array([each.mean(axis=0) for each in told]))
    # What all sentences share only names the story.
    story = _unit(sentences.mean(axis=0))
    typical = sentences @ story
    beyond_the_story = _unit(sentences - sentences.mean(axis=0)) @ _unit(question - story * (question @ story))
    # Read after the story's most typical sentence, "them" and "the gang" mean what the reader means.
    setting = " ".join(texts[typical.argmax()].split()[:_SETTING])
    in_setting = model.encode([f"{setting} {query}"])[0]
    own = slice(-max(len(asked) - 1, 2), -1)  # the query's tokens, which come last in both
    tokens = [_unit(each) for each in told]
    odds = (
        _BY_TOKENS * _token_by_token(asked[own], tokens)
        + _BY_TOKENS_IN_SETTING * _token_by_token(in_setting[own], tokens)
        # The marks at the query's two ends stand for no word: they show which texts are near anything.
        + _BY_ENDS * _token_by_token(asked[[0, -1]], tokens)
        + _BY_SENTENCE * beyond_the_story
        + _BY_BEING_TYPICAL * typical
    )
    return sentences @ question, odds


def _token_by_token(asked: Floats, told: list[Floats]) -> Floats:
    """Each asked token's closest in a text (Khattab and Zaharia's late interaction), against its closest in others."""
    words = _unit(asked)
    closest = np.array([(words @ each.T).max(axis=1) for each in told])
    return ((closest - closest.mean(axis=0)) / np.hypot(closest.std(axis=0), _LEAST_SPREAD)).mean(axis=1)


def _unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
