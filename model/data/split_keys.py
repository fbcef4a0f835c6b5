"""Who is held out, and who is in which fold.

Each point draws a split key in (0, 1) once, and keeps it. Within a class the split keys are evenly spread, so "keys
below f" is a stratified share f, and adding, moving or erasing one point changes no other point's side.
"""

import numpy as np

from model.arrays import Floats, Ints

FOLDS = 5
MIN_POINTS = 2 * FOLDS


def draw_split_keys(labels: Ints, seed: int) -> Floats:
    random = np.random.default_rng(seed)
    split_keys = np.empty(len(labels))
    for label in np.flatnonzero(np.bincount(labels)):
        members = np.flatnonzero(labels == label)
        split_keys[members] = (random.permutation(len(members)) + 0.5) / len(members)
    return split_keys


def next_split_key(classmates: Floats) -> float:
    """The middle of a widest gap, which keeps the class's keys evenly spread."""
    edges = np.concatenate([[0.0], np.sort(classmates), [1.0]])
    gaps = np.diff(edges)
    widest = np.flatnonzero(gaps >= 0.99 * gaps.max())
    middles = edges[widest] + gaps[widest] / 2
    # Among equal gaps, golden-ratio hops keep successive points from landing on the same side.
    aim = len(classmates) * 0.6180339887 % 1
    return float(middles[np.abs(middles - aim).argmin()])


def originals(x: Floats, target: Floats | Ints, labels: Ints) -> tuple[Ints, Ints]:
    """The rows that are no copies, and each row's place among those.

    A model that is tested on copies of its training points looks better than it is. But equal rows also arise by
    chance, where inputs take few values. That shows, because the same inputs then often come with different targets.
    """
    spots = np.einsum("ij,j->i", x, np.random.default_rng(0).uniform(1, 2, x.shape[1]))
    _, first, spot, counts = np.unique(spots, return_index=True, return_inverse=True, return_counts=True)
    differs = target != target[first][spot]
    rows = np.arange(len(x))
    if len(np.unique(spot[differs])) > 0.1 * np.count_nonzero(counts > 1):
        return rows, rows
    first, original = np.unique(np.where(differs, rows, first[spot]), return_inverse=True)
    enough = len(first) >= MIN_POINTS and np.unique(labels[first], return_counts=True)[1].min() >= FOLDS
    return (first, original) if enough else (rows, rows)


def rank_in_class(labels: Ints, split_keys: Floats) -> Floats:
    """Each point's rank by split key within its class, as a share in (0, 1)."""
    share = np.empty(len(labels))
    for label in np.flatnonzero(np.bincount(labels)):
        members = np.flatnonzero(labels == label)
        share[members[np.argsort(split_keys[members], kind="stable")]] = (np.arange(len(members)) + 0.5) / len(members)
    return share
