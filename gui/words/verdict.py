"""What the verdict saw, and what to try instead."""

from gui.words.language import tr
from gui.words.names import class_name
from gui.words.numbers import number, score
from gui.words.shortening import brief
from model.experiment import Experiment
from model.problem import Problem
from model.validation.folds import Score, ValidationCause
from model.validation.sweep import Cell, Sweep
from model.validation.verdict import Verdict, fits_worse, is_behind


def verdict_name(verdict: Verdict) -> str:
    return {
        Verdict.UNDERFIT: tr("Underfitting"),
        Verdict.ABOUT_RIGHT: tr("About right"),
        Verdict.OVERFIT: tr("Overfitting"),
        Verdict.NO_SIGNAL: tr("No better than guessing"),
    }[verdict]


def verdict_reason(experiment: Experiment, model: Score, sweep: Sweep) -> str:
    verdict = sweep.verdict(model)
    settings = experiment.settings
    better = sweep.better(settings, model)
    sentences = [_diagnosis(verdict, model, sweep), _evidence(experiment, verdict, model, sweep, better)]
    if settings.threshold != 0.5 and sweep.guess.counts:
        sentences.append(tr("These figures are at the threshold 0.5."))
    if settings.lam and settings.scaling == "none" and better:
        sentences.append(tr("Scaling is off, which changes what λ does."))
    if sweep.guess.copies > sweep.guess.rows / 10:
        text = tr("{count:,} rows are copies, so each was left out with its original.")
        sentences.append(text.format(count=sweep.guess.copies))
    return " ".join(sentences)


def too_few_points(problem: Problem) -> str:
    if problem.cause is ValidationCause.CLASS_TOO_SMALL:
        text = tr("Too few points for a verdict. Each class needs {needed} to train on, and “{name}” has {count}.")
    else:
        text = tr("Too few points for a verdict. It needs {needed} to train on, and there are {count}.")
    return text.format(**problem.details)


def _diagnosis(verdict: Verdict, model: Score, sweep: Sweep) -> str:
    if verdict is Verdict.UNDERFIT:
        return tr("It is too stiff to follow the pattern.")
    if verdict is Verdict.OVERFIT:
        return tr("It has learnt the noise in its training points.")
    if verdict is Verdict.NO_SIGNAL:
        return tr("No degree or λ finds a pattern.")
    if not is_behind(model, sweep.rival, sweep.guess):
        return tr("No other degree or λ does clearly better.")
    if fits_worse(model, sweep.rival):
        return tr("It makes no training mistake, though it is less sure than it could be.")
    return tr("A line cannot bend to noise, but so few points do not hold it steady.")


def _evidence(experiment: Experiment, verdict: Verdict, model: Score, sweep: Sweep, better: Cell | None) -> str:
    """The figures that show it. Where a class is rare, the accuracy would not."""
    guess = sweep.guess
    rare = guess.rare
    if verdict is Verdict.NO_SIGNAL or rare is None:
        text = tr("It gets {score} in cross-validation.").format(score=_plain_score(model, sweep))
    else:
        name = brief(class_name(experiment.points, experiment.points.present[rare]))
        text = tr("In cross-validation it finds {found} of the {count} points of “{name}”.")
        text = text.format(found=model.found[rare], count=guess.counts[rare], name=name)
    if verdict is Verdict.NO_SIGNAL:
        return text + " " + tr("A guess gets {score}.").format(score=_worded(guess.score, sweep))
    if better is None:
        missed = rare is not None and 2 * model.found[rare] < guess.counts[rare] and len(guess.counts) == 2
        return text + (" " + tr("Moving the threshold would find more.") if missed else "")
    other = sweep.scores[better]
    name = _model_name(experiment, better)
    if rare is not None and other.found[rare] > model.found[rare]:
        return text + " " + tr("{model} finds {found}.").format(model=name, found=other.found[rare])
    if guess.counts and sum(other.found) <= sum(model.found):
        return text + " " + tr("{model} gives truer probabilities.").format(model=name)
    if rare is not None:
        text = tr("It gets {score} in cross-validation.").format(score=_plain_score(model, sweep))
    return text + " " + tr("{model} gets {score}.").format(model=name, score=_plain_score(other, sweep))


def _model_name(experiment: Experiment, cell: Cell) -> str:
    """By what differs from the user's own."""
    degree, lam = cell
    if degree == experiment.settings.degree:
        return f"λ = {number(lam)}"
    text = tr("Degree {degree}") if lam == experiment.settings.lam else tr("Degree {degree} with λ = {lam}")
    return text.format(degree=degree, lam=number(lam))


def _plain_score(model: Score, sweep: Sweep) -> str:
    """R², or the accuracy at the threshold 0.5."""
    return _worded(sum(model.found) / sum(sweep.guess.counts) if sweep.guess.counts else model.score, sweep)


def _worded(value: float, sweep: Sweep) -> str:
    return score(value, True) if sweep.guess.counts else f"R² = {score(value, False)}"
