"""The record of a training run. Playing it is only a matter of indexing."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

import numpy as np

from model.arrays import Floats
from model.fit import Fit
from model.optimizers.optimizer import Options
from model.training.optimum import Optimum


class Status(StrEnum):
    TRAINING = auto()
    CONVERGED = auto()
    SEPARABLE = auto()
    DIVERGED = auto()
    UNFINISHED = auto()


class Frames(NamedTuple):
    """A row for each iteration. Row 0 is the start."""

    theta: Floats  # (t, k, n)
    gradient: Floats  # (t, k, n), as used by the update that led here
    damping: Floats  # (t, k)
    cost: Floats  # (t, k), with the penalty
    penalty: Floats  # (t, k)
    score: Floats  # (t,): accuracy, or R²
    held_cost: Floats  # (t, k); NaN when nothing is held out
    held_score: Floats  # (t,)

    def rows(self, which: slice) -> Frames:
        return Frames(*(column[which] for column in self))

    @staticmethod
    def joined(blocks: list[Frames]) -> Frames:
        return Frames(*map(np.concatenate, zip(*blocks, strict=True)))


@dataclass(frozen=True, eq=False)
class Run:
    start: Fit
    options: Options
    limit: int
    rows: int  # the number of training points
    passes: float  # over the data, in one iteration
    frames: Frames
    optimum: Optimum | None = None
    status: Status = Status.TRAINING
    shrunk: bool = False  # the first update was Newton's shrinking of a saturated start
    offset: int = 0  # a long run arrives in pieces: the iteration with which this one's frames begin

    @property
    def iterations(self) -> int:
        return len(self.frames.cost) - 1

    @property
    def holds_out(self) -> bool:
        return not np.isnan(self.frames.held_cost[0, 0])

    def fit_at(self, position: float) -> Fit:
        """A true iterate at a whole position, and a glide between two elsewhere."""
        index, between = divmod(min(position, self.iterations), 1)
        theta = self.frames.theta[int(index)]
        if between:
            theta = theta + between * (self.frames.theta[int(index) + 1] - theta)
        return replace(self.start, theta=theta)

    @property
    def final(self) -> Fit:
        return self.fit_at(self.iterations)

    @property
    def shortfall(self) -> float | None:
        """How far above the best possible cost the run ended."""
        if self.optimum is None or not self.optimum.proven:
            return None
        return max(0.0, float((self.frames.cost[-1] - self.optimum.costs).mean()))

    @property
    def bounces(self) -> bool:
        """The cost was still going up as well as down at the end."""
        tail = self.frames.cost[-10:].mean(axis=1)
        return bool((np.diff(tail) > 1e-6 * tail[1:]).any())

    def followed_by(self, piece: Run) -> Run:
        if piece.offset != len(self.frames.cost):
            raise ValueError("a piece of the run is missing")
        return replace(piece, frames=Frames.joined([self.frames, piece.frames]), offset=0)


def overall(per_classifier: Floats, classifier: int | None = None) -> Floats:
    """One classifier's share of costs (…, k), or J itself: their mean."""
    if per_classifier.shape[-1] == 1:
        return per_classifier[..., 0]
    if classifier is not None:
        return per_classifier[..., classifier]
    mean: Floats = np.einsum("...k->...", per_classifier) / per_classifier.shape[-1]  # `mean` is slow on a short axis
    return mean
