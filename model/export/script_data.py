"""The part of a script that holds the user's data, and turns it into terms."""

from collections.abc import Iterable
from pprint import pformat

import numpy as np

from model.data.points import Points, unnamed_inputs
from model.experiment import Experiment
from model.export.script_source import Definitions, source_as
from model.fit import Fit
from model.report import term_id
from model.terms import all_terms, indicated


class ScriptData:
    """Writes the data of an experiment, for the fit whose weights the script will print."""

    def __init__(self, experiment: Experiment, fit: Fit) -> None:
        self._experiment = experiment
        self._fit = fit
        features = fit.features
        table = fit.features.table
        # With nominal inputs, the script works on the numeric ones and then a 0/1 column for each indicator.
        self._numeric = np.flatnonzero(~table.nominal).tolist()
        self._indicators = [pair for term in features.terms if (pair := indicated(term, features.inputs))]
        self._standard = experiment.settings.scaling == "standard"
        self.scaled = self._standard or bool(features.constant.any())
        self.centred = bool(fit.in_full(experiment.points).features.moved.any())
        # An input that is not used may have no deviation.
        self._usual = table.centrable.all() and table.used.all() and not features.constant.any()
        self._linear = self._usual and not self.centred and features.terms == all_terms(1, features.inputs)

    def functions(self) -> Definitions:
        """`features` gives the terms that are trained on, and `terms` those of the `printed` weights."""
        x = "with_indicators(x)" if self._fit.features.table.nominal.any() else "x"
        expand = "with_ones" if self._linear else "expand"
        u = f"({x} - centre) / spread"
        raw = f"{expand}({x})"
        scaled = f"with_ones({u})" if self._linear else f"(expand({u}) - mean) / deviation"
        in_data_units = f"{'unscaled' if self._linear else 'multiplied_out'}(theta)" if self.scaled else "theta"
        results = {
            "features(x)": scaled if self.scaled else raw,
            "terms(x)": f"expand({u})" if self.centred else raw,
            "in_data_units(theta)": in_data_units,
            "printed(theta)": "in_centred_form(theta)" if self.centred else in_data_units,
        }
        width = len(self._fit.features.inputs)
        classes = self._fit.classes
        plot = "plot_curve" if width == 1 else "plot_regions" if width == 2 and classes else "plot_scores"
        helpers = {call.split("(")[0]: f"def {call}:\n    return {result}" for call, result in results.items()}
        return helpers | source_as("plot", plot)

    def constants(self) -> dict[str, str]:
        points = self._experiment.points
        terms = self._fit.features.terms
        symbols = [each.name for each in unnamed_inputs(len(points.inputs))]
        names = zip([*symbols, "y"], [*points.input_names, points.target_name], strict=True)
        powers = [
            (*(term[i] for i in self._numeric), *(int(term[i] == level) for i, level in self._indicators))
            for term in terms
        ]
        return {
            "COLUMNS": repr(dict(names)),
            "CLASSES": f"{[points.classes[label] for label in self._fit.classes]!r}  # y counts from 0",
            "TERMS": listed(term_id(term, points.inputs) for term in terms),
            "POWERS": listed(powers),
            "NUMERIC": listed(self._numeric),
            "INDICATORS": f"{listed(self._indicators)}  # a column of x, and the number of one of its categories",
        }

    def text(self) -> str:
        """The lines that define x, y and m, and the scaling."""
        points = self._experiment.points
        lines = ["# The data: a row for each point, with its inputs and then y."]
        for number, each in enumerate(points.inputs, 1):
            lines += [f"# Input {number} counts these categories from 0: {list(each.levels)!a}"] * bool(each.levels)
        lines.append(_table("TRAINING", self._experiment.training, points.present))
        if unseen := self._experiment.unseen:
            lines.append(_table("HELD_OUT", unseen, points.present))
        return "\n".join([*lines, "x, y, m = TRAINING[:, :-1], TRAINING[:, -1], len(TRAINING)", *self._scaling()])

    def _scaling(self) -> list[str]:
        if not self.scaled:
            return []
        if self._linear:
            return ["centre, spread = x.mean(axis=0), x.std(axis=0)"]
        names = ("centre", "spread", "mean", "deviation")
        features = self._fit.features
        if self._standard and self._usual:
            return [f"{', '.join(names)} = fit_scaling(x)"]
        centre = features.centre[self._numeric].tolist() + [0.0] * len(self._indicators)
        spread = features.spread[self._numeric].tolist() + [1.0] * len(self._indicators)
        values = centre, spread, features.mean.tolist(), features.deviation.tolist()
        return [
            "# The scaling that the app fitted. It centres neither a category, nor an input if that would bring",
            "# back a term that is switched off. A term that never varies can teach nothing.",
            *(f"{name} = np.array({listed(value)})" for name, value in zip(names, values, strict=True)),
        ]


def _table(name: str, points: Points, classes: tuple[int, ...]) -> str:
    """Writes points as text, since Python would need a gigabyte to compile the largest data as a list."""
    targets = map(classes.index, points.labels.tolist()) if classes else points.y.tolist()
    rows = [" ".join(map(repr, [*row.tolist(), y])) for row, y in zip(points.x, targets, strict=True)]
    return "\n".join([f'{name} = np.loadtxt("""', *rows, '""".splitlines(), ndmin=2)'])


def listed(items: Iterable[object]) -> str:
    return pformat(list(items), width=100, compact=True).replace("\n ", "\n    ")
