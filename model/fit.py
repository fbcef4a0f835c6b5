"""A model at one θ: what it predicts anywhere."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from model.arrays import CHUNK, Flags, Floats, Ints
from model.data.points import Points
from model.features import FeatureMap
from model.losses import Loss, logit, loss_for
from model.settings import TypedTheta

REST = -1  # the class of a point that a lone one-vs-rest classifier turns down


@dataclass(frozen=True, eq=False)
class Fit:
    features: FeatureMap
    theta: Floats  # (k, n), in the feature map's units
    classes: tuple[int, ...]  # (class 0, class 1), or one for each of three or more classifiers, or none
    threshold: float = 0.5
    softmax: bool = False  # the rows of θ are one model, and not a classifier each

    @property
    def binary(self) -> bool:
        return len(self.classes) == 2

    @property
    def loss(self) -> type[Loss]:
        return loss_for(self.classes, self.softmax)

    @property
    def positives(self) -> tuple[int, ...]:
        return positives(self.classes)

    @cached_property
    def weights(self) -> Floats:
        """θ in the data's own units."""
        return self.features.to_data_units(self.theta)

    def converted(self, features: FeatureMap) -> Fit:
        """The same model, written in another map of the same terms."""
        return replace(self, features=features, theta=self.features.convert(self.theta, features))

    def in_full(self, points: Points) -> Fit:
        """The model to write down with every digit: in the data's units, or else in the centred form.

        Far from x = 0, raw terms are huge and nearly cancel, so that even doubles may be too coarse.
        """
        raw = self.converted(self.features.raw)
        allowed = 0.001 * (1.0 if self.classes else deviation_of_y(points))
        with np.errstate(all="ignore"):
            faithful = (np.abs(raw.scores(points.x) - self.scores(points.x)) <= allowed).all()
        return raw if faithful else self.converted(self.features.centred)

    def as_typed(self, points: Points) -> TypedTheta:
        """For a fit of one classifier."""
        full = self.in_full(points)
        features = full.features
        weights = tuple(full.theta[0].tolist())
        if not features.moved.any():
            return TypedTheta(features.terms, weights)
        return TypedTheta(features.terms, weights, tuple(features.centre.tolist()), tuple(features.spread.tolist()))

    def only(self, classifier: int | None) -> Fit:
        """One of several classifiers, as "this class against the rest". Of softmax it gives only that class's z."""
        if classifier is None or len(self.theta) == 1:
            return self
        return replace(self, theta=self.theta[[classifier]], classes=(REST, self.classes[classifier]), softmax=False)

    def scores(self, x: Floats) -> Floats:
        """z at each row of x: (k, m)."""
        z = np.empty((len(self.theta), len(x)))
        with np.errstate(all="ignore"):
            weights = self.features.unstandardised(self.theta)
            terms = self.features.centred
            for start in range(0, len(x), CHUNK):
                z[:, start : start + CHUNK] = weights @ terms.design(x[start : start + CHUNK]).T
        return z

    def predict(self, x: Floats) -> Ints:
        return np.array(self.classes)[decide(self.scores(x), self.threshold)]

    def truth(self, points: Points) -> Ints:
        """The points' classes, as this model is asked to tell them apart."""
        return (
            np.where(points.labels == self.classes[1], points.labels, REST) if REST in self.classes else points.labels
        )

    def mistakes(self, points: Points) -> Flags:
        wrong: Flags = self.predict(points.x) != self.truth(points)
        return wrong

    def score(self, points: Points) -> float:
        """Accuracy, or R² in regression."""
        if self.classes:
            return float(1 - self.mistakes(points).mean())
        y = points.y
        with np.errstate(over="ignore"):
            return float(r_squared(np.square(self.scores(points.x)[0] - y).mean(), y))


def deviation_of_y(points: Points) -> float:
    """The yardstick for an error in regression. Where y never varies, it is y's size."""
    y = points.y
    return float(y.std() if len(y) and np.ptp(y) else np.abs(y).max(initial=0)) or 1.0


def positives(classes: tuple[int, ...]) -> tuple[int, ...]:
    """The class that each classifier looks for."""
    return classes[1:] if len(classes) == 2 else classes


def targets(points: Points, classes: tuple[int, ...]) -> Floats:
    """y for each classifier: (k, m)."""
    if not classes:
        return points.y[None]
    return np.equal.outer(positives(classes), points.labels).astype(np.float64)


def decide(z: Floats, threshold: float) -> Ints:
    """From scores (…, k, m) to the position of each point's class: h ≥ threshold, or the highest score."""
    if z.shape[-2] == 1:
        return (z[..., 0, :] >= logit(threshold)).astype(np.int64)
    winner: Ints = z.argmax(axis=-2)
    return winner


def correct(z: Floats, y: Floats, threshold: float) -> Flags:
    right: Flags = decide(z, threshold) == (y[0] if len(y) == 1 else y.argmax(axis=0))
    return right


def r_squared(mean_square_error: Floats, y: Floats) -> Floats:
    """NaN where y never varies, since there is then nothing to explain."""
    variance = y.var() if np.ptp(y) > 0 else 0.0
    with np.errstate(over="ignore"):
        explained: Floats = 1 - mean_square_error / (variance or np.nan)
    return explained
