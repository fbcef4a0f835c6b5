"""A part of large data that is quick to validate, and what its scores say about all the points.

Each job here takes any experiment, and estimates only if it is a `Subsample`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import isnan, nan, sqrt
from weakref import WeakKeyDictionary

import numpy as np

from model.data.points import Points
from model.experiment import Experiment
from model.fit import Fit
from model.jobs import Job, Subtask, Throttle
from model.terms import term_count
from model.validation.curves import Curve, degree_curve
from model.validation.fan import fan
from model.validation.folds import FOLDS, Folds, LowerDegree, Score, cross_validate
from model.validation.path import RegularisationPath, regularisation_path
from model.validation.sweep import LAMBDAS, Sweep, mapped_degrees, sweep
from model.validation.verdict import Guess, Verdict, guess_cost, judge

ALWAYS_WHOLE = 2000  # points
_WORK = 100e6  # points × the work on each, which a map gets through in about a second
_MANY_FITS = 4  # the work of a path or a fan, in columns of the map
_SIZES = (1000, 1500, 2000, 3000, 5000, 7000, 10_000, 15_000, 20_000)  # so few that an edit rarely changes the size
_PER_TERM, _ENOUGH = 30, 3000  # fewer points would say nothing even of the lowest degree
_WIDEST_GAP = 0.02  # between two scores: a wider one cannot be told from a subsample
_UNKNOWN = Score(nan, nan, nan, nan, nan, nan, bounded=False)

# Points are compared by identity, so the same part of the same points has to be the same object.
_taken: WeakKeyDictionary[Points, dict[tuple[int, float], Points]] = WeakKeyDictionary()


@dataclass(frozen=True, kw_only=True)
class Subsample(Experiment):
    total: int  # the training points of the whole experiment
    degrees: tuple[int, ...]  # of its map

    @property
    def size(self) -> int:
        return int(np.count_nonzero(~self.held_out))

    @property
    def share(self) -> float:
        return self.size / self.total

    def validate(self, degree: int, lambdas: Sequence[float], lower: LowerDegree | None = None) -> Subtask[list[Score]]:
        """Estimates for all the points. J holds λ/m, so on a share of the points the same share of λ acts alike."""
        model, guess = replace(self.settings.model, degree=degree), guess_cost(self.points)
        scores = yield from Folds.of(self).validate(model, [lam * self.share for lam in lambdas], lower=lower)
        return [_extrapolated(score, self.share, guess, degree) for score in scores]


def subsampled(experiment: Experiment, degree: int | None = None) -> Experiment:
    """With few enough points for a quick map, or for many quick fits of one `degree`. It must have no test data."""
    points, settings = experiment.points, experiment.settings
    if len(points) <= ALWAYS_WHOLE:
        return experiment
    mapped, total = mapped_degrees(experiment), int(np.count_nonzero(~experiment.held_out))
    terms = [term_count(each, points.inputs, settings.inputs_off) for each in ([degree] if degree else mapped)]
    classifiers = len(points.present) if len(points.present) > 2 else 1
    work = classifiers * sum(count * (count + 40) for count in terms) * (_MANY_FITS if degree else 1)
    affordable = _WORK / work
    size = max(size for size in _SIZES if size <= max(affordable, _SIZES[0], min(_PER_TERM * terms[0], _ENOUGH)))
    if total <= 2 * size:
        return experiment
    taken = _taken.setdefault(points, {})
    if (key := (size, (1 - settings.holdout) * size / total)) not in taken:
        taken[key] = _share_of(points, key[1])
    return Subsample(taken[key], settings, total=total, degrees=mapped)


def _share_of(points: Points, share: float) -> Points:
    """Those with the highest split keys, which are the last to be held out. Each class has enough for the folds."""
    keys = points.split_keys
    chosen = keys > 1 - share
    for label in points.present:
        if np.count_nonzero(points.labels[chosen] == label) < FOLDS:
            members = np.flatnonzero(points.labels == label)
            chosen[members[np.argsort(keys[members])[-FOLDS:]]] = True
    return points.taking(np.flatnonzero(chosen))


def _extrapolated(score: Score, share: float, guess: float, degree: int) -> Score:
    """As m grows, the training cost rises and the unseen cost falls to the same limit, both as 1/m.

    That holds only while the two are close. If they are not, the result is marked as not `bounded`.
    """

    def closer(train: float, unseen: float) -> tuple[float, float]:
        middle, half = (train + unseen) / 2, share * (unseen - train) / 2
        return middle - half, middle + half

    allowed = 0.5 if degree == 1 else 0.2  # under higher powers, a few distant points soon spoil the unseen cost
    close = score.bounded and score.cost - score.train_cost <= max(allowed * score.train_cost, 0.04 * guess)
    (train_cost, cost), (train, unseen) = closer(score.train_cost, score.cost), closer(score.train_score, score.score)
    return Score(cost, score.error, train_cost, score.train_error, unseen, train, close)


def estimated_score(experiment: Experiment) -> Job[Score]:
    if isinstance(experiment, Subsample):
        yield (yield from experiment.validate(experiment.settings.degree, [experiment.settings.lam]))[0]
    else:
        yield from cross_validate(experiment)


def estimated_sweep(experiment: Experiment) -> Job[Sweep]:
    if not isinstance(experiment, Subsample):
        yield from sweep(experiment)
        return
    folds, throttle = Folds.of(experiment), Throttle(first=0.5, then=0.1)
    result = Sweep(experiment.degrees, LAMBDAS, {}, folds.fold, Guess.of(folds.points))
    wanted, lower = sorted(LAMBDAS, reverse=True), LowerDegree()
    for degree in result.degrees:
        column = (yield from experiment.validate(degree, wanted, lower)) if wanted else []
        scores = dict(zip(wanted, column, strict=True))
        result = replace(result, scores=result.scores | {(degree, lam): scores.get(lam, _UNKNOWN) for lam in LAMBDAS})
        wanted = [lam for lam in wanted if scores[lam].bounded]  # a higher degree would need still more points
        if degree == result.degrees[-1] or throttle.due():
            yield result


def estimated_degree_curve(experiment: Experiment) -> Job[Curve]:
    if not isinstance(experiment, Subsample):
        yield from degree_curve(experiment)
        return
    curve: Curve = dict.fromkeys(experiment.degrees, _UNKNOWN)
    for degree in experiment.degrees:
        (curve[degree],) = yield from experiment.validate(degree, [experiment.settings.lam])
        if not curve[degree].bounded:
            break
    yield curve


def estimated_path(experiment: Experiment) -> Job[RegularisationPath]:
    """Against the λ that acts alike on all the points."""
    for path in regularisation_path(experiment):
        if path is not None and isinstance(experiment, Subsample):
            path = replace(path, lambdas=path.lambdas / experiment.share)
        yield path


def estimated_fan(experiment: Experiment) -> Job[list[Fit]]:
    """Round the model of all the points, though wider than their fan would be."""
    share = experiment.share if isinstance(experiment, Subsample) else 1.0
    return fan(experiment.with_settings(lam=share * experiment.settings.lam))


def anchored(estimate: Score, train_score: float) -> Score:
    """From the score of a fit to all the training points, which is known exactly, less the estimated gap."""
    gap = max(estimate.train_score - estimate.score, 0.0)
    return replace(estimate, train_score=train_score, score=train_score - gap if gap <= _WIDEST_GAP else nan)


def estimated_verdict(sweep: Sweep, estimate: Score, train_score: float, total: int) -> Verdict | None:
    """None unless it holds for all `total` points. A subsample overfits more, so it can never show overfitting."""
    whole, rival = anchored(estimate, train_score), sweep.lowest
    if isnan(whole.score):
        return None
    model = estimate if estimate.bounded else whole  # scores of the same points differ less by chance
    verdict = judge(model, rival, sweep.guess, may_overfit=False)
    if verdict is Verdict.UNDERFIT and not (rival.bounded and estimate.bounded):
        return None
    # Whether a weak signal is more than chance shows only in all the points. So the case must be far from the
    # limits in `judge`. By chance alone, the lowest cost gains a few parts in m on the guess's.
    lead, gain = (whole.score - sweep.guess.score) * sqrt(total), sweep.guess.cost - rival.cost
    if verdict is Verdict.NO_SIGNAL:
        return verdict if lead <= 0.5 and gain <= 6 * sweep.guess.cost / sweep.guess.rows else None
    if lead <= 1.25 and gain <= 3 * rival.error:
        return None
    beyond = sweep.costs[sweep.degrees.index(sweep.best[0]) + 1 :]
    if verdict is Verdict.ABOUT_RIGHT and beyond.size and not np.isfinite(beyond).any():
        return None  # nothing shows that a higher degree would not do much better
    # With all the points, smaller differences count, and a cell that could not be estimated may be the rival.
    highest = max((score for score in sweep.scores.values() if not isnan(score.score)), key=lambda score: score.score)
    strongest = replace(highest, cost=0.0, error=rival.error * sqrt(sweep.guess.rows / total))
    return verdict if judge(model, strongest, sweep.guess, may_overfit=False) is verdict else None
