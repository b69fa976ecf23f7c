"""The baseline of CTSUM's table 1: the same regression, with all words as its features."""

import numpy as np
from scipy.sparse import csr_array
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVR

from surebrief.arrays import Floats, Ints
from surebrief.corpus.corpus import Corpus

_MOST_EXAMPLES = 2000  # a fit costs the square of this
_BATCH = 2000


def all_words_scores(corpus: Corpus, rows: Ints, labels: Floats) -> Floats:
    """Every sentence's score, from LIBSVM's default SVR on the presence of each word in (a sample of) `rows`."""
    tokens, width = corpus.tokens, len(corpus.vocabulary.words)
    words = csr_array((np.ones(len(tokens.words)), (tokens.rows, tokens.words)), shape=(corpus.size, width)).sign()
    # By fingerprint: as good as at random, and the same whatever the order of the file.
    sample = corpus.fingerprints[rows].argsort(kind="stable")[:_MOST_EXAMPLES]
    examples = words[rows[sample]]
    # Scaling the features to -1 and 1 would make every squared distance four times as long.
    gamma = 4 / width
    regression = SVR(kernel="precomputed").fit(rbf_kernel(examples, gamma=gamma), labels[sample])
    batches = (words[start : start + _BATCH] for start in range(0, corpus.size, _BATCH))
    return np.concatenate([regression.predict(rbf_kernel(each, examples, gamma)) for each in batches]).clip(1, 5)
