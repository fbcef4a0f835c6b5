"""What the bars and the list draw the weights against: an axis that holds still, and the weights at λ = 0."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gui.state.snapshot import Snapshot
from gui.work.requests import Requests, Topic
from model.arrays import Floats
from model.data.points import Points
from model.features import FeatureMap
from model.fit import Fit
from model.penalties import PENALTIES
from model.settings import ModelSettings
from model.training.run import Status
from model.views.digits import Rounded, rounded
from model.views.reference_fits import ReferenceFits, reference_fits, without_penalty
from model.views.weight_scale import WeightScale

REFERENCE = Topic(reference_fits, gives_away="outcome")
PALE_OPACITY = 0.18
_MOST_WORK = 3_000_000  # points × weights
_SQUEEZE = 0.5  # on a plain log axis, weights of 1e9 at λ = 0 would leave the usual ones no room


class BarAxis(NamedTuple):
    scale: WeightScale
    unpenalised: Floats | None  # the weights at λ = 0, which are drawn pale. None if λ is 0


def reference_needs(snapshot: Snapshot) -> Requests:
    """Asks for the fits at other λ, unless θ is set by hand or the data is too large for nine more fits."""
    run = snapshot.run
    settings = snapshot.scene.settings
    wanted = run is not None and not settings.by_hand and len(snapshot.points) * run.start.theta.size <= _MOST_WORK
    return [REFERENCE.about(without_penalty(snapshot.scene.experiment))] if wanted else []


def reference_of(snapshot: Snapshot) -> ReferenceFits | None:
    """The fits at other λ. Older ones serve while they have the same terms, so that the axis holds still."""
    # With λ > 0 these are of other settings, so they tell nothing of a hidden run and can hold the axis still.
    fits = (snapshot.unhidden if snapshot.trained.settings.lam else snapshot).answer(REFERENCE).value
    run = snapshot.run
    if fits is None or run is None or snapshot.trained.settings.by_hand:
        return None
    same_model = fits.usual.features.terms == run.start.features.terms and fits.usual.classes == run.start.classes
    return fits if same_model else None


def as_written(snapshot: Snapshot) -> Rounded:
    """One classifier, in the form that the equation has at λ = 0. Its own form may change in the middle of a drag."""
    assert snapshot.fit is not None and snapshot.written is not None
    fits = reference_of(snapshot)
    classifier = snapshot.one_classifier
    if fits is None or fits.unpenalised is None or not snapshot.trained.settings.lam:
        return snapshot.written
    points = snapshot.trained.points
    return rounded(snapshot.fit.only(classifier), points, _form(fits.unpenalised, classifier, points))


@lru_cache(maxsize=1)
def _form(fit: Fit, classifier: int, points: Points) -> FeatureMap:
    return rounded(fit.only(classifier), points).fit.features


def bar_axis(snapshot: Snapshot, units: FeatureMap, first: int = 0) -> BarAxis:
    """Chooses the axis of the bars, in these units. It need not hold the weights before the `first`."""
    run = snapshot.run
    classifier = snapshot.one_classifier
    lam = snapshot.trained.settings.lam
    assert run is not None and snapshot.fit is not None
    theta = snapshot.fit.theta[[classifier]]
    playing = snapshot.playing_at is not None
    if playing and run.status is not Status.DIVERGED:  # the whole run, so that the axis holds still as the bars grow
        frames = run.frames.theta[:, classifier]
        theta = np.vstack([theta, frames[:: max(run.iterations // 50, 1)], frames[-1]])
    theta = run.start.features.convert(theta, units)
    fits = reference_of(snapshot)
    if fits is None or not (lam or playing or snapshot.iteration == run.iterations):  # a typed θ gets its own axis
        return BarAxis(WeightScale.of(theta[:, first:]), None)
    free, usual = (fit.converted(units).theta[classifier] for fit in (fits.unpenalised or fits.usual, fits.usual))
    between = fits.usual.features.convert(fits.between[:, classifier], units)
    size = float(np.abs(np.nan_to_num(usual[first:])).max(initial=0))
    scale = WeightScale.of(np.vstack([theta, free, between])[:, first:], size, _SQUEEZE)
    return BarAxis(scale, free if lam and fits.unpenalised else None)


def makes_zeros(settings: ModelSettings) -> bool:
    return PENALTIES[settings.penalty].corner > 0
