"""Words for what tells runs apart."""

from collections.abc import Sequence
from dataclasses import replace

from gui.words.language import tr
from gui.words.names import multiclass_names, optimizer_words, start_names, subscript
from gui.words.numbers import number
from model.fit import Fit
from model.optimizers import OPTIMIZERS
from model.settings import Settings

_MOST_NAMED = 4  # inputs in a run's label


def terms_left(fit: Fit) -> str:
    """How many terms some classifier still uses."""
    used = fit.theta.any(axis=0)
    return tr("{count} of {total} terms left").format(count=used.sum(), total=used.size)


def summary(settings: Settings) -> str:
    facts = setting_facts(settings)
    unusual = ["penalty"] if settings.lam and settings.penalty != Settings.penalty else []
    return ", ".join(facts[name] for name in ("degree", "lam", *unusual, "optimizer"))


def run_labels(runs: Sequence[Settings]) -> list[str]:
    """Names each run by what it does not share with all the others."""
    ours = iter(_labels([settings for settings in runs if settings.user_run is None]))
    return [next(ours) if each.user_run is None else each.user_run.name or tr("your run") for each in runs]


def _labels(runs: Sequence[Settings]) -> list[str]:
    facts = [setting_facts(settings) for settings in runs]
    always_off = set.intersection(*({*settings.inputs_off} for settings in runs)) if runs else set()
    for row, settings in zip(facts, runs, strict=True):
        row["inputs_off"] = _inputs_off([index for index in settings.inputs_off if index not in always_off])
    names = dict.fromkeys(name for row in facts for name in row)
    differing = [name for name in names if len({row[name] for row in facts if name in row}) > 1]

    def labelled(by: list[str]) -> list[str]:
        labels = (", ".join(row[name] for name in by if row.get(name)) for row in facts)
        return [label or summary(settings) for label, settings in zip(labels, runs, strict=True)]

    # The iteration limit shows on the cost curve, so it is named only where nothing else differs.
    brief = labelled([name for name in differing if name != "iterations"])
    return brief if len(set(brief)) == len(set(labelled(differing))) else labelled(differing)


def same_run(one: Settings, other: Settings) -> bool:
    return replace(one, holdout=other.holdout, example=other.example) == other


def _inputs_off(indices: Sequence[int]) -> str:
    if len(indices) > _MOST_NAMED:
        return tr("{count} inputs off").format(count=len(indices))
    symbols = " ".join("x" + subscript(index + 1) for index in indices)
    return tr("without {inputs}").format(inputs=symbols) if indices else ""


def setting_facts(settings: Settings) -> dict[str, str]:
    optimizer = OPTIMIZERS[settings.optimizer]
    facts = {
        "optimizer": tr("by hand") if settings.by_hand else optimizer_words()[settings.optimizer].name,
        "multiclass": multiclass_names()[settings.multiclass],
        "degree": tr("degree {degree}").format(degree=settings.degree),
        "lam": f"λ = {number(settings.lam)}",
        "scaling": tr("scaled") if settings.scaling == "standard" else tr("unscaled"),
        "inputs_off": _inputs_off(settings.inputs_off),
        "terms_off": tr("{count} terms off").format(count=len(settings.terms_off)) if settings.terms_off else "",
        "start": tr("start: {start}").format(start=start_names()[settings.start]),
        "iterations": ""
        if settings.iterations is None
        else tr("{count} steps").format(count=f"{settings.iterations:,}"),
        "threshold": tr("threshold {threshold}").format(threshold=number(settings.threshold)),
    }
    if settings.lam:
        chosen = settings.penalised
        facts["penalty"] = settings.penalty.upper()
        facts["penalised"] = (
            tr("all penalised") if chosen is None else tr("{count} penalised").format(count=len(chosen))
        )
    if settings.start == "typed" and settings.typed:
        weights = settings.typed[0].weights
        facts["start"] = "θ = " + " ".join(number(weight, 2) for weight in weights[:3]) + " …" * (len(weights) > 3)
    if optimizer.automatic_alpha:
        facts["alpha"] = tr("automatic α") if settings.alpha is None else f"α = {number(settings.alpha)}"
        facts["decay"] = tr("decay {decay}").format(decay=number(settings.decay)) if settings.decay else tr("no decay")
    if optimizer.batched:
        facts["batch_size"] = tr("batch {size}").format(size=settings.batch_size)
        facts["shuffle"] = "" if settings.shuffle else tr("in order")
    if optimizer.batched or settings.start == "random":
        facts["seed"] = tr("seed {seed}").format(seed=settings.seed)
    return facts
