"""WHUSUM as the paper states it, with dense tables and plain loops; and texts to try it on."""

import math
import random
from itertools import pairwise

import numpy as np

from surebrief import as_documents, build_corpus

TOPICS = (
    "flood river levee rain water rescue shelter boat",
    "election vote party ballot senate poll campaign winner",
    "market shares profit bank price trade investor bond",
)


def random_text(seed, sentences, topics=TOPICS):
    """Each sentence draws on one topic and on words common to all."""
    generator = random.Random(seed)
    common = [f"town{letter}" for letter in "abcdefghijklmnop"]

    def sentence():
        words = generator.choices(generator.choice(topics).split(), k=generator.randint(1, 4))
        return f"The {' and '.join(words + generator.sample(common, generator.randint(1, 3)))} there."

    return " ".join(dict.fromkeys(sentence() for _ in range(sentences)))


def corpus_of(documents, history=(), query=None):
    return build_corpus(as_documents(documents), as_documents(history, "history"), query, "en")


def dense(matrix):
    return matrix.to_scipy().toarray()


def entropy(labels):
    shares = [labels.count(label) / len(labels) for label in set(labels)]
    return -sum(share * math.log2(share) for share in shares)


def fit_tree(table, labels):
    """`labels` maps samples to booleans. Returns a function from a row of features to the share of True in its leaf."""
    best, least = None, math.inf
    for feature in range(table.shape[1] if len(set(labels.values())) > 1 else 0):
        values = table[:, feature].tolist()
        for high, low in pairwise(sorted({values[sample] for sample in labels}, reverse=True)):
            above = {sample: label for sample, label in labels.items() if values[sample] >= high}
            below = {sample: label for sample, label in labels.items() if values[sample] < high}
            if min(len(above), len(below)) >= 2:
                cost = sum(len(side) * entropy(list(side.values())) for side in (above, below))
                if cost < least - 1e-7:
                    best, least = (feature, (high + low) / 2, above, below), cost
    if not best:
        share = sum(labels.values()) / len(labels)
        return lambda row: share
    feature, threshold, above, below = best
    upper, lower = fit_tree(table, above), fit_tree(table, below)
    return lambda row: upper(row) if row[feature] > threshold else lower(row)


def cotraining(corpus, seeds, pool_size, balanced):
    """Section 2.2, for a query that at least `seeds` sentences match. Returns the relevant rows."""
    weights, query = dense(corpus.matrix), corpus.query_vector
    centroid = weights.sum(axis=0) / np.linalg.norm(weights.sum(axis=0))
    order = sorted(range(corpus.size), key=lambda i: (-round(weights[i] @ query, 9), -round(weights[i] @ centroid, 9)))
    content = weights[order]
    views = [content.round(9), (content @ np.vstack([query, content]).T).round(9)]
    size = len(order)
    labels = {**dict.fromkeys(range(seeds), True), **dict.fromkeys(range(size - seeds, size), False)}
    waiting = np.random.default_rng(0).permutation(range(seeds, size - seeds)).tolist()
    pool = []
    while len(labels) < size:
        while waiting and len(pool) < pool_size:
            pool.append(waiting.pop(0))
        trees = [fit_tree(view, dict(labels)) for view in views]
        by_view = [{sample: tree(view[sample]) for sample in pool} for view, tree in zip(views, trees, strict=True)]
        for shares in by_view:
            ranked = sorted(pool, key=lambda sample, shares=shares: (-shares[sample], sample))
            for sample, label in zip(ranked[:1] + ranked[1:][-1:], (True, False), strict=False):
                labels[sample] = label if balanced else min(each[sample] for each in by_view) >= 0.5
            pool = ranked[1:-1]
    return sorted(order[sample] for sample, label in labels.items() if label)


def grasshopper(weights, prior, damping, pull):
    """Section 2.3, with a new inverse for every pick. Returns the order."""
    size = len(weights)
    walk = np.zeros((size, size))
    for i in range(size):
        similarities = [0 if i == j else weights[i] @ weights[j] for j in range(size)]
        edges = np.array([each * pull[j] if each > 0.01 else 0 for j, each in enumerate(similarities)])
        walk[i] = damping * (edges / edges.sum() if edges.any() else prior) + (1 - damping) * prior
    stationary = np.linalg.matrix_power(walk, 4096)[0]
    order = [first_best(stationary)]
    while rest := [state for state in range(size) if state not in order]:
        fundamental = np.linalg.inv(np.eye(len(rest)) - walk[np.ix_(rest, rest)])
        order.append(rest[first_best(fundamental.T @ np.ones(len(rest)) / len(rest))])
    return order


def first_best(values):
    return next(place for place, value in enumerate(values) if math.isclose(value, max(values), rel_tol=1e-9))
