"""The formulas for a choice of settings, in LaTeX. Each comes in pieces, between which a line may break.

They hold no value that a slider can change, so each is typeset only once.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gui.words.equation import term_name
from gui.words.language import tr
from model.optimizers import OPTIMIZERS
from model.penalties import PENALTIES
from model.settings import Settings, Term
from model.terms import Inputs, active_terms, all_terms, indicated, penalised_terms, term_of
from model.views.worked_step import shrinks_by_a_factor, steps_plainly

Pieces = tuple[str, ...]
_SUM = r"\sum_{i=1}^{m}"
_H = "h^{(i)}"
_Y = "y^{(i)}"
_LISTED_TERMS = 4


class _PenaltyForm(NamedTuple):
    divisor: str  # of λ, in J
    value: str
    slope: str  # empty if it has a corner, and so is left out of the gradient


_PENALTY_FORMS = {"l2": _PenaltyForm("2m", r"\theta_j^2", r"\theta_j"), "l1": _PenaltyForm("m", r"|\theta_j|", "")}
_ANY_PENALTY = _PenaltyForm("m", r"p(\theta_j)", r"p'(\theta_j)")
# For the optimizers that do more than step along the gradient.
_UPDATES: dict[str, Pieces] = {
    "newton": (
        r"\theta\leftarrow\theta-t\,H^{-1}\nabla J,",
        r"H_{jk}=\frac{\partial^2 J}{\partial\theta_j\,\partial\theta_k}",
    ),
    "lbfgs": (r"\theta\leftarrow\theta-t\,B\,\nabla J,", r"B\approx H^{-1}"),
    "momentum": (r"v\leftarrow 0.9\,v+\nabla J,", r"\theta\leftarrow\theta-\alpha\,v"),
    "adam": (
        r"v\leftarrow 0.9\,v+0.1\,\nabla J,",
        r"s\leftarrow 0.999\,s+0.001\,(\nabla J)^2,",
        r"\theta\leftarrow\theta-\alpha\,\frac{v/(1-0.9^{t+1})}{\sqrt{s/(1-0.999^{t+1})}+\epsilon}",
    ),
}


@dataclass(frozen=True)
class Formulas:
    classify: bool
    settings: Settings
    inputs: Inputs
    terms: tuple[Term, ...]
    numbers: tuple[int, ...]  # of their weights, as in the θ box
    penalised: tuple[int, ...]  # places in `terms`. There are none at λ = 0
    softmax: bool

    @staticmethod
    @lru_cache(maxsize=8)
    def of(classify: bool, inputs: Inputs, settings: Settings, softmax: bool = False) -> "Formulas":
        terms = active_terms(inputs, settings)
        numbered = {term: j for j, term in enumerate(all_terms(settings.degree, inputs, settings.inputs_off))}
        penalised = (j for j, chosen in enumerate(penalised_terms(terms, settings)) if chosen and settings.lam)
        numbers = tuple(numbered[term] for term in terms)
        return Formulas(classify, settings, inputs, terms, numbers, tuple(penalised), softmax)

    @property
    def ascends(self) -> bool:
        return OPTIMIZERS[self.settings.optimizer].ascends

    @property
    def cornered(self) -> bool:
        return bool(self.penalised) and not self._penalty.slope

    @property
    def penalises_some(self) -> bool:
        return 0 < len(self.penalised) < len(self.terms) - 1

    @property
    def solves(self) -> bool:
        """Whether θ comes from the normal equation."""
        return self.settings.optimizer == "normal"

    @property
    def straight(self) -> bool:
        """Whether the boundary is a line in a plane, or a point on an axis."""
        slopes = self.terms[1:]
        plain = all(sum(term) == 1 and not indicated(term, self.inputs) for term in slopes)
        return self.classify and not self.softmax and 1 <= len(slopes) <= 2 and plain

    @property
    def _penalty(self) -> _PenaltyForm:
        return _PENALTY_FORMS.get(self.settings.penalty, _ANY_PENALTY)

    @property
    def _which(self) -> str:
        return r"j\in P" if self.penalises_some else r"j\geq 1"

    @property
    def _x(self) -> str:
        """The symbol of term j, which is xⱼ only where it is input j."""
        count = len(self.inputs)
        return "x_j" if self.terms[1:] == tuple(term_of(index, count) for index in range(count)) else r"\varphi_j"

    def _weight(self, place: int) -> str:
        return rf"\theta_{{{self.numbers[place]}}}"

    def _term(self, place: int) -> str:
        return term_name(self.terms[place], self.inputs, latex=True) if place else ""

    def symbols(self, update: bool) -> list[str]:
        """What the letters mean that no formula defines, with or without those of the `update`."""
        optimizer = OPTIMIZERS[self.settings.optimizer]
        meanings = [tr("φ: the terms.")] * (self._x != "x_j")
        meanings += [tr("c: each class. A letter without c belongs to one class.")] * self.softmax
        written = " ".join(self.update()) * update
        if r"H^{-1}" in written or "Hd" in written:
            meanings += [tr("H: the second derivatives."), tr("t: the step’s length.")]
        elif "t+1" in written or r"D\,t" in written:
            meanings.append(tr("t: the updates so far."))
        return meanings + [tr("B: the batch.")] * (optimizer.batched and "|B|" in written)

    def hypothesis(self) -> Pieces:
        listed = "+".join(self._weight(j) + self._term(j) for j in range(len(self.terms))[:_LISTED_TERMS])
        listed += r"+\cdots" * (len(self.terms) > _LISTED_TERMS)
        if self._x != "x_j":
            listed = rf"\theta^{{T}}\varphi={listed}"
        if self.softmax:
            return r"h=\frac{e^{z}}{\sum_{c}e^{z_c}},", f"z={listed}"
        return (r"h=\frac{1}{1+e^{-z}},", f"z={listed}") if self.classify else (f"h={listed}",)

    def boundary(self, solved: int) -> Pieces:
        """The boundary, solved for the input of term 1 or 2. The first is for θ₂ = 0, and leaves term 2 out."""
        rest = [self._weight(j) + self._term(j) for j in range(solved)]
        if self.settings.threshold == 0.5:
            return (rf"{self._term(solved)}=-\frac{{{'+'.join(rest)}}}{{{self._weight(solved)}}}",)
        return (
            rf"{self._term(solved)}=\frac{{c-{'-'.join(rest)}}}{{{self._weight(solved)}}},",
            r"c=\log\frac{\tau}{1-\tau}",
        )

    def cost(self) -> Pieces:
        data: Pieces = (rf"J=\frac{{1}}{{2m}}{_SUM}({_H}-{_Y})^2",)
        if self.classify:
            data = rf"J=-\frac{{1}}{{m}}{_SUM}\Big[{_Y}\log {_H}", rf"{{+}}\;(1-{_Y})\log(1-{_H})\Big]"
        sizes = rf"\sum_{{{self._which}}}{self._penalty.value}"
        if self.softmax:
            data = (rf"J=-\frac{{1}}{{m}}{_SUM}\sum_{{c}}y_c^{{(i)}}\log h_c^{{(i)}}",)
            sizes = r"\sum_{c}" + sizes.replace(r"\theta_j", r"\theta_{cj}")
        penalty = rf"{{+}}\;\frac{{\lambda}}{{{self._penalty.divisor}}}{sizes}"
        return (*data, penalty) if self.penalised else data

    def _data_gradient(self, ascends: bool) -> str:
        if ascends:
            return f"{_SUM}({_Y}-{_H})\\,{self._x}^{{(i)}}"
        return rf"\frac{{1}}{{m}}{_SUM}({_H}-{_Y})\,{self._x}^{{(i)}}"

    def _slope(self, ascends: bool) -> str:
        return r"\frac{\partial\ell}{\partial\theta_j}" if ascends else r"\frac{\partial J}{\partial\theta_j}"

    def gradient(self) -> Pieces:
        """The gradient. With a penalty, g is the part that comes from the data."""
        data = self._data_gradient(self.ascends)
        slope = self._slope(self.ascends)
        meaning = (r"\ell=-mJ,",) * self.ascends
        if not self.penalised:
            return *meaning, f"{slope}={data}"
        if self.cornered:
            return (f"g_j={data}",)
        strength = r"-\lambda" if self.ascends else r"+\frac{\lambda}{m}"
        return *meaning, f"g_j={data},", rf"{slope}=g_j{strength}\,{self._penalty.slope}\quad({self._which})"

    def update(self) -> Pieces:
        optimizer = OPTIMIZERS[self.settings.optimizer]
        if self.solves:
            return self._normal_equation()
        if steps_plainly(optimizer):
            pieces = self._plain_step()
        elif self.cornered:
            pieces = (
                r"\theta\leftarrow\theta+t\,d,",
                r"d=\underset{d}{\text{argmin}}\left[g^{T}d+\frac{1}{2}d^{T}Hd"
                rf"+\frac{{\lambda}}{{m}}\sum_{{{self._which}}}|\theta_j+d_j|\right]",
            )
        else:
            pieces = _UPDATES.get(self.settings.optimizer, (rf"\text{{{optimizer.rule}}}",))
        if optimizer.automatic_alpha and self.settings.decay:
            return *pieces[:-1], pieces[-1] + ",", r"\alpha=\frac{\alpha_0}{1+D\,t}"
        return pieces

    def _plain_step(self) -> Pieces:
        shrinks = bool(self.penalised) and shrinks_by_a_factor(PENALTIES[self.settings.penalty])
        of_data = shrinks or self.cornered
        slope = "g_j" if of_data else self._slope(self.ascends)
        if OPTIMIZERS[self.settings.optimizer].batched and (of_data or not self.penalised):
            slope = rf"\frac{{1}}{{|B|}}\sum_{{i\in B}}({_H}-{_Y})\,{self._x}^{{(i)}}"
        sign = "+" if self.ascends else "-"
        step = rf"{sign}\alpha\,{slope}"
        amount = r"\alpha\lambda" if self.ascends else r"\frac{\alpha\lambda}{m}"
        if self.cornered:
            return (
                rf"w_j=\theta_j{step},",
                rf"\theta_j\leftarrow\text{{sign}}(w_j)\,\max\left(|w_j|-{amount},0\right)\quad({self._which})",
            )
        if shrinks:
            shrinking = rf"\theta_j\leftarrow\left(1-{amount}\right)\theta_j{step}\quad({self._which})"
            intercept = rf"\theta_0\leftarrow\theta_0{sign}\alpha\,g_0"
            return (shrinking + ",", intercept) if slope == "g_j" else (shrinking,)
        return (rf"\theta_j\leftarrow\theta_j{step}",)

    def _normal_equation(self) -> Pieces:
        if not self.penalised:
            return (r"\theta=(X^{T}X)^{-1}X^{T}y",)
        ones = r"L_{jj}=1\quad(j\in P)" if self.penalises_some else r"L=\text{diag}(0,1,\ldots,1)"
        return r"\theta=(X^{T}X+\lambda L)^{-1}X^{T}y,", ones

    def derivation(self) -> list[tuple[str, Pieces]]:
        """Each line's reason, and the line."""
        x = self._x
        loss = r"\text{loss}"
        by_theta, by_h = (rf"\frac{{\partial\,{loss}}}{{\partial {name}}}" for name in (r"\theta_j", "h"))
        z = "z" if self.classify else "h"
        z_by_theta = rf"\frac{{\partial {z}}}{{\partial\theta_j}}"
        linear = tr("{z} is a sum, and only one of its terms holds θⱼ.").format(z=z), (f"{z_by_theta}={x}",)
        start = tr("Start from the loss of one point.")
        chain = tr("Use the chain rule.")
        lines: list[tuple[str, Pieces]]
        if self.softmax:
            by_z = rf"\frac{{\partial\,{loss}}}{{\partial z}}"
            lines = [
                (start, (rf"{loss}=-\sum_{{c}}y_c\log h_c",)),
                (tr("Put in h. Only one y is 1."), (rf"{loss}=\log\sum_{{c}}e^{{z_c}}-\sum_{{c}}y_c\,z_c",)),
                (chain, (rf"{by_theta}={by_z}\cdot{z_by_theta}",)),
                (tr("Differentiate by one class’s z."), (rf"{by_z}=\frac{{e^{{z}}}}{{\sum_{{c}}e^{{z_c}}}}-y=h-y",)),
                linear,
                (tr("Multiply the two."), (rf"{by_theta}=(h-y)\,{x}",)),
            ]
        elif self.classify:
            h_by_z = r"\frac{\partial h}{\partial z}"
            lines = [
                (start, (rf"{loss}=-y\log h-(1-y)\log(1-h)",)),
                (chain, (rf"{by_theta}={by_h}\cdot{h_by_z}\cdot{z_by_theta}",)),
                (
                    tr("The slope of log h is 1/h."),
                    (rf"{by_h}=-\frac{{y}}{{h}}+\frac{{1-y}}{{1-h}}=\frac{{h-y}}{{h(1-h)}}",),
                ),
                (tr("Differentiate the sigmoid."), (rf"{h_by_z}=\frac{{e^{{-z}}}}{{(1+e^{{-z}})^2}}=h(1-h)",)),
                linear,
                (tr("Multiply the three, and cancel."), (rf"{by_theta}=(h-y)\,{x}",)),
            ]
        else:
            lines = [
                (start, (rf"{loss}=\frac{{1}}{{2}}(h-y)^2",)),
                (chain, (rf"{by_theta}={by_h}\cdot{z_by_theta}",)),
                (tr("The 2 of the square cancels the ½."), (f"{by_h}=h-y",)),
                linear,
                (tr("Multiply the two."), (rf"{by_theta}=(h-y)\,{x}",)),
            ]
        mean = f"{'g_j' if self.penalised else self._slope(False)}={self._data_gradient(False)}"
        lines.append((tr("Take the mean over the m points."), (mean,)))
        if self.penalised:
            slope = self._penalty.slope or r"\text{sign}(\theta_j)"
            where = self._which + r",\;\theta_j\neq 0" * self.cornered
            whole = rf"{self._slope(False)}=g_j+\frac{{\lambda}}{{m}}\,{slope}\quad({where})"
            lines.append((tr("Add the slope of the penalty."), (whole,)))
        if self.ascends:
            climbed = f"{self._slope(True)}=-m{self._slope(False)}"
            climbed += f"={self._data_gradient(True)}" * (not self.penalised)
            lines.append((tr("Ascent climbs ℓ = −mJ."), (climbed,)))
        return lines
