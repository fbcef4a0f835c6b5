"""The numbers in the list of weights: a value for each term of the model, and NaN where there is none."""

from functools import cached_property

import numpy as np

from gui.state.snapshot import Snapshot
from gui.work.requests import Requests, Subject, Topic, Value
from model.arrays import Floats
from model.features import FeatureMap
from model.fit import Fit
from model.training.run import Status
from model.uncertainty import has_standard_errors
from model.views.weight_rows import odds_ratios, standardised, summary

SUMMARY = Topic(summary)
STANDARDISED = Topic(standardised)
_NONE = np.zeros(0)


class WeightNumbers:
    """The numbers of one run and one of its classifiers. Only `at` depends on the playhead."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.run = snapshot.run
        self._classifier = snapshot.one_classifier
        trained = snapshot.trained
        self.with_errors = self.run is not None and has_standard_errors(trained, self.run)
        self.needs: Requests = []
        self._errors: Floats | None = None
        self.standardised: FeatureMap | None = None

        def answer(topic: Topic[Subject, Value], subject: Subject) -> Value | None:
            """Asks for a value, and gives it once it is about this very subject."""
            self.needs.append(topic.about(subject))
            return snapshot.answer(topic).value if snapshot.answer(topic).subject == subject else None

        if self.with_errors and (found := answer(SUMMARY, trained.with_default_training())):
            self._errors = found.errors
        if self.run is not None and trained.settings.scaling == "none":
            self.standardised = answer(STANDARDISED, trained.with_default_training().with_settings(lam=0.0))
        elif self.run is not None:
            self.standardised = self.run.start.features

    def at(self, position: float) -> dict[str, Floats]:
        """The numbers at this position of the run, by column. A standard error belongs only to the optimum."""
        numbers = dict.fromkeys(("size", "weight", "error", "odds"), _NONE)
        if (run := self.run) is None:
            return numbers
        fit = run.fit_at(position).only(self._classifier)
        numbers |= {"size": self._per_deviation(fit, fit.theta)[0], "weight": fit.weights[0]}
        if self.with_errors and position >= run.iterations:
            numbers["error"] = _NONE if self._errors is None else self._errors[self._classifier]
            numbers["odds"] = odds_ratios(fit)[0]
            if run.status is Status.SEPARABLE:  # a weight that grows for ever has no error, and no odds ratio either
                numbers["odds"] = _NONE if self._errors is None else numbers["odds"] + 0 * numbers["error"]
        return numbers

    @cached_property
    def final(self) -> dict[str, Floats]:
        return self.at(self.run.iterations if self.run else 0)

    def _per_deviation(self, fit: Fit, theta: Floats) -> Floats:
        if self.standardised is None:
            return np.full(theta.shape, np.nan)
        return theta if self.standardised is fit.features else fit.features.convert(theta, self.standardised)
