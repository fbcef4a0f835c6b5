"""What the verdict saw, and what to try instead."""

from gui.words.language import tr
from gui.words.names import class_name
from gui.words.numbers import number, score
from gui.words.shortening import brief
from model.experiment import Experiment
from model.validation.folds import Score
from model.validation.sweep import Cell, Sweep
from model.validation.verdict import Verdict, fits_worse, is_behind


def verdict_name(verdict: Verdict) -> str:
    return {
        Verdict.UNDERFIT: tr("Underfitting"),
        Verdict.ABOUT_RIGHT: tr("About right"),
        Verdict.OVERFIT: tr("Overfitting"),
        Verdict.NO_SIGNAL: tr("No clear pattern"),
    }[verdict]


def verdict_reason(experiment: Experiment, model: Score, sweep: Sweep, in_editor: bool = False) -> str:
    verdict = sweep.verdict(model)
    settings = experiment.settings
    better = sweep.better(settings, model)
    sentences = [_diagnosis(verdict, model, sweep), _evidence(experiment, verdict, model, sweep, better)]
    rare = _overlooked(model, sweep)
    counts = sweep.guess.counts
    if better is None and len(counts) == 2 and rare is not None and 2 * model.found_here[rare] < counts[rare]:
        where = tr("Moving the threshold, in the Sigmoid tab, would find more.")
        sentences.append(where if in_editor else tr("Moving the threshold would find more."))
    if settings.threshold != 0.5 and len(counts) == 2:
        sentences.append(tr("The threshold is {threshold}.").format(threshold=number(settings.threshold)))
    if settings.lam and settings.scaling == "none" and better:
        sentences.append(tr("Scaling is off, which changes what λ does."))
    if sweep.guess.copies > sweep.guess.rows / 10:
        text = tr("In these columns, {count:,} rows equal an earlier row. Equal rows were left out together.")
        sentences.append(text.format(count=sweep.guess.copies))
    return " ".join(sentences)


def _diagnosis(verdict: Verdict, model: Score, sweep: Sweep) -> str:
    if verdict is Verdict.UNDERFIT:
        return tr("It is too stiff to follow the pattern.")
    if verdict is Verdict.OVERFIT:
        return tr("It has learnt the noise in its training points.")
    if verdict is Verdict.NO_SIGNAL:
        return tr("No degree or λ beats a guess by more than luck could.")
    if not is_behind(model, sweep.rival, sweep.guess):
        return tr("No other degree or λ does clearly better.")
    if fits_worse(model, sweep.rival):
        return tr("It makes no training mistake, though it is less sure than it could be.")
    return tr("A line cannot bend to noise, but so few points do not hold it steady.")


def _overlooked(model: Score, sweep: Sweep) -> int | None:
    """The place of a class that the accuracy says too little about: one that is never found, or else a rare one."""
    return model.found_here.index(0) if 0 in model.found_here else sweep.guess.rare


def _evidence(experiment: Experiment, verdict: Verdict, model: Score, sweep: Sweep, better: Cell | None) -> str:
    """The figures that show it. Where a class is rare, the accuracy would not."""
    guess = sweep.guess
    own = tr("It gets {score} in cross-validation.").format(score=_worded(model.score, sweep))
    rare = _overlooked(model, sweep)
    if rare is not None:
        name = brief(class_name(experiment.points, experiment.points.present[rare]))
        own = tr("In cross-validation it finds {found} of the {count} points of “{name}”.")
        own = own.format(found=model.found_here[rare], count=guess.counts[rare], name=name)
    if verdict is Verdict.NO_SIGNAL and rare is None:
        return own + " " + tr("A guess gets {score}.").format(score=_worded(guess.score, sweep))
    if better is not None:
        return own + " " + _promise(experiment, model, sweep, better)
    return own


def _promise(experiment: Experiment, model: Score, sweep: Sweep, better: Cell) -> str:
    """What the better model gains. The map has its figures only at the threshold 0.5, and one point says little."""
    other = sweep.scores[better]
    name = _model_name(experiment, better)
    rare = _overlooked(model, sweep)
    gain = sum(other.found) - sum(model.found) if rare is None else other.found[rare] - model.found[rare]
    if sweep.guess.counts and (gain < 2 or experiment.settings.threshold != 0.5):
        return tr("{model} gives truer probabilities.").format(model=name)
    if rare is not None:
        return tr("{model} finds {found}.").format(model=name, found=other.found[rare])
    return tr("{model} gets {score}.").format(model=name, score=_worded(other.score, sweep))


def _model_name(experiment: Experiment, cell: Cell) -> str:
    """Names a model by what differs from the user's own."""
    degree, lam = cell
    if degree == experiment.settings.degree:
        return f"λ = {number(lam)}"
    text = tr("Degree {degree}") if lam == experiment.settings.lam else tr("Degree {degree} with λ = {lam}")
    return text.format(degree=degree, lam=number(lam))


def _worded(value: float, sweep: Sweep) -> str:
    return score(value, True) if sweep.guess.counts else f"R² = {score(value, False)}"
