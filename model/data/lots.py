"""Who is held out, and who is in which fold.

Each point draws a lot in (0, 1) once, and keeps it. Within a class the lots are evenly spread, so "lots
below f" is a stratified share f, and adding, moving or erasing one point changes no other point's side.
"""

import numpy as np

from model.arrays import Floats, Ints


def deal_lots(labels: Ints, seed: int) -> Floats:
    random = np.random.default_rng(seed)
    lots = np.empty(len(labels))
    for label in np.flatnonzero(np.bincount(labels)):
        members = np.flatnonzero(labels == label)
        lots[members] = (random.permutation(len(members)) + 0.5) / len(members)
    return lots


def next_lot(classmates: Floats) -> float:
    """The middle of a widest gap, which keeps the class's lots evenly spread."""
    edges = np.concatenate([[0.0], np.sort(classmates), [1.0]])
    gaps = np.diff(edges)
    widest = np.flatnonzero(gaps >= 0.99 * gaps.max())
    middles = edges[widest] + gaps[widest] / 2
    # Among equal gaps, golden-ratio hops keep successive points from landing on the same side.
    aim = len(classmates) * 0.6180339887 % 1
    return float(middles[np.abs(middles - aim).argmin()])


def standing(labels: Ints, lots: Floats) -> Floats:
    """Each point's rank by lot within its class, as a share in (0, 1)."""
    share = np.empty(len(labels))
    for label in np.flatnonzero(np.bincount(labels)):
        members = np.flatnonzero(labels == label)
        share[members[np.argsort(lots[members], kind="stable")]] = (np.arange(len(members)) + 0.5) / len(members)
    return share
