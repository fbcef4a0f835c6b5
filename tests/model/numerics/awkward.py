"""Random small tables with what troubles a solver, and their true optimum in 150-digit arithmetic.

python -m tests.model.numerics.awkward 1000 11000     checks those seeds
python -m tests.model.numerics.awkward 0 3000 softmax
"""

import sys
from collections import Counter
from copy import copy
from dataclasses import replace
from decimal import Context, Decimal, localcontext

import numpy as np
from scipy.linalg import orth
from scipy.special import expit

from model.data.points import Input, Points
from model.experiment import Experiment
from model.settings import Settings
from model.training.train import train

ROUGH = Context(prec=40)  # for eᶻ, which is slow
RIDGE = Decimal("1e-120")  # lets the equations be solved where terms repeat each other


def table(seed, softmax=False):
    """Rare categories, sparse and repeated columns, ties, far points and unscaled powers, in any mixture."""
    random = np.random.default_rng(seed)
    m = int(random.integers(8, 50))
    width = int(random.choice([1, 1, 2, 2, 3, 5]))
    columns = []
    inputs = []
    for index in range(width):
        kind = random.choice(["plain", "plain", "marks", "ties", "sparse", "repeated", "category"])
        column = random.normal(size=m).round(2)
        levels = ()
        if kind == "marks":
            column = (60 + 15 * column).round(1)
        elif kind == "ties":
            column = random.integers(0, 4, m) * 1.0
        elif kind == "sparse":
            column *= random.random(m) < 0.15
        elif kind == "repeated" and columns:
            column = (2 * columns[0] + columns[-1] + 1).round(2)
        elif kind == "category":
            column = random.choice(3, m, p=[0.6, 0.35, 0.05]) * 1.0
            levels = ("a", "b", "c")
        columns.append(column)
        inputs.append(Input(f"c{index}", levels, nominal=bool(levels)))
    x = np.column_stack(columns)
    z = (x - x.mean(axis=0)) / (x.std(axis=0) + 0.1) @ random.normal(size=width) * random.choice([0.3, 1, 4])
    z += random.logistic(size=m)
    if random.random() < 0.2 and not inputs[0].nominal:
        x[0, 0] = random.choice([999, -9999, 1e6])
    classify = random.random() < 0.8
    target = np.argsort(np.argsort(z)) > random.integers(1, m - 2) if classify else z.round(2)
    degree = int(random.integers(1, {1: 9, 2: 4, 3: 3, 5: 2}[width]))
    settings = Settings(
        degree=degree,
        lam=float(random.choice([0, 0, 0, 1e-4, 0.1, 10])),
        scaling=str(random.choice(["standard", "standard", "none"])),
        penalty=str(random.choice(["l2", "l2", "l1"])),
        start=str(random.choice(["ones", "ones", "zeros", "random"])),
    )
    if softmax:  # three to five classes, in the order of z or each with a score of its own
        count = int(random.choice([3, 3, 3, 4, 4, 5]))
        scores = (x - x.mean(axis=0)) / (x.std(axis=0) + 0.1) @ random.normal(size=(width, count))
        target = (scores * random.choice([0.3, 1, 4]) + random.gumbel(size=(m, count))).argmax(axis=1)
        if random.random() < 0.4:
            target = np.argsort(np.argsort(z)) * count // m
        target[-count:] = np.arange(count)
        points = Points.create("classify", x, target, tuple("abcde"[:count]), inputs=inputs)
        return Experiment(points, replace(settings, degree=(degree + 1) // 2, multiclass="softmax"))
    return Experiment(Points.create("classify" if classify else "regress", x, target, inputs=inputs), settings)


def exact(values):
    return np.vectorize(lambda value: Decimal(repr(float(value))), otypes=[object])(values)


def standardised(columns):
    centred = columns - columns.sum(axis=0) / len(columns)
    spread = np.array([(column.dot(column) / len(column)).sqrt() for column in centred.T])
    flat = spread < Decimal("1e-60")
    return np.where(flat, Decimal(0), centred / np.where(flat, 1, spread))


def solve(A, b):
    """Gaussian elimination, for a positive definite A."""
    system = np.column_stack([A, b])
    for j in range(len(b)):
        system[j] /= system[j, j]
        others = np.arange(len(b)) != j
        system[others] -= np.outer(system[others, j], system[j])
    return system[:, -1]


def pivots(A):
    """Of Gaussian elimination, each as a share of its entry of A."""
    rest = A + np.diag(RIDGE * A.diagonal() + RIDGE)
    for entry in rest.diagonal().copy():
        yield rest[0, 0] / entry
        rest = rest[1:, 1:] - np.outer(rest[1:, 0], rest[0, 1:]) / rest[0, 0]


class Truth:
    """The model of docs/maths.md, written again with no code of the app's."""

    shifts = 0  # directions of θ that change no h, whatever the points

    def __init__(self, experiment, terms):
        points = experiment.points
        settings = experiment.settings
        x = exact(points.x)
        scaled = settings.scaling == "standard"
        u = standardised(x) if scaled else x
        self.X = np.full((len(x), len(terms)), Decimal(1))
        for j, term in enumerate(terms):
            for i in np.flatnonzero(term):
                self.X[:, j] *= (points.x[:, i] == term[i]) * 1 if points.inputs[i].nominal else u[:, i] ** term[i]
        if scaled:
            self.X[:, 1:] = standardised(self.X[:, 1:])
        self.classify = bool(points.classes)
        self.y = exact(points.target)
        self.lasso = settings.penalty == "l1" and settings.lam > 0
        self.lam = exact(settings.lam * (np.arange(len(terms)) > 0))

    def cost(self, theta):
        z = self.X.dot(theta)
        if self.classify:
            losses = [max(-u, 0) + ROUGH.ln(1 + ROUGH.exp(-abs(u))) for u in z * (2 * self.y - 1)]
        else:
            losses = (z - self.y) ** 2 / 2
        return (sum(losses) + self.lam.dot(abs(theta) if self.lasso else theta**2 / 2)) / len(z)

    def derivatives(self, theta):
        """m·∇J and m·H, without the L1 penalty."""
        z = self.X.dot(theta)
        h = np.array([1 / (1 + ROUGH.exp(min(-each, Decimal(10**5)))) for each in z]) if self.classify else z
        gradient = (h - self.y).dot(self.X)
        hessian = (self.X.T * (h * (1 - h) if self.classify else 1)).dot(self.X)
        if self.lasso:
            return gradient, hessian
        return gradient + self.lam * theta, hessian + np.diag(self.lam)

    def direction(self, theta):
        """Newton's whole step, and the fall in m·J that its slope promises."""
        gradient, hessian = self.derivatives(theta)
        hessian += np.diag(RIDGE * hessian.diagonal() + RIDGE)
        if not self.lasso:
            direction = solve(hessian, gradient)
            return direction, gradient.dot(direction)
        w = self.lowest_point(hessian, gradient - hessian.dot(theta), theta)
        return theta - w, gradient.dot(theta - w) + self.lam.dot(abs(theta) - abs(w))

    def lowest_point(self, H, g, w):
        """Of gᵀw + ½wᵀHw + λ|w|. Each pattern of signs is solved, until one meets the conditions for an optimum."""
        sign = np.sign(w) * (self.lam > 0)
        while True:
            active = (sign != 0) | (self.lam == 0)
            new = w * 0
            new[active] = solve(H[active][:, active], -(g + self.lam * sign)[active])
            if (crossed := np.flatnonzero(new * sign < 0)).size:
                j = min(crossed, key=lambda j: w[j] / (w[j] - new[j]))
                w = w + w[j] / (w[j] - new[j]) * (new - w)
                w[j] = sign[j] = Decimal(0)
                continue
            w = new
            slope = g + H.dot(w)
            excess = np.where(active, 0, abs(slope) - self.lam * (1 + Decimal("1e-30")))
            if max(excess) <= 0:
                return w
            sign[excess.argmax()] = -np.sign(slope[excess.argmax()])

    def lowest(self, theta):
        """The lowest J, if there is one."""
        cost = self.cost(theta)
        for _ in range(400):
            direction, promise = self.direction(theta)
            if promise < 1e-12 * float(cost) + 1e-30 and max(abs(self.margins().dot(direction))) < 0.01:
                break
            t = Decimal(1)
            while (lower := self.cost(theta - t * direction)) > cost + Decimal("1e-35"):
                t /= 2
            theta = theta - t * direction
            cost = lower
        return float(cost)

    def margins(self):
        """Rows whose product with θ says how far each point is on its own side."""
        return (self.X.T * (2 * self.y - 1)).T if self.classify else self.X

    def least_curvature(self, theta):
        """Of the loss, along any direction that the points show."""
        X = self.X.astype(float)
        basis = orth(X / (np.linalg.norm(X, axis=0) + 1e-300), 1e-13)
        z = self.X.dot(theta).astype(float)
        return np.linalg.eigvalsh((basis.T * expit(z) * expit(-z)) @ basis)[0]

    def separable(self):
        """By Stiemke's theorem, no direction helps some points and harms none if and only if their signed rows add up
        to 0 with factors that are all at least 1. The simplex method looks for such factors."""
        if not self.classify or self.lam.any():
            return False
        rows = self.margins().T
        rows = rows / (abs(rows).max(axis=1)[:, None] + RIDGE)
        tableau = np.column_stack([rows, -rows.sum(axis=1)])
        tableau[tableau[:, -1] < 0] *= -1
        missing = tableau.sum(axis=0)
        while missing[column := missing[:-1].argmax()] > 1e-100:
            row = min(np.flatnonzero(tableau[:, column] > 1e-110), key=lambda i: tableau[i, -1] / tableau[i, column])
            pivot = tableau[row] / tableau[row, column]
            tableau -= np.outer(tableau[:, column], pivot)
            tableau[row] = pivot
            missing -= missing[column] * pivot
        return missing[-1] > 1e-90

    def lowest_without(self, apart, theta):
        """The J that is approached as the points that are set apart lose all their loss."""
        rest = copy(self)
        rest.X = self.X[~apart[0]]
        rest.y = self.y[~apart[0]]
        return rest.lowest(theta) * len(rest.X) / len(self.X) if len(rest.X) else 0.0

    def step_error(self, frames, at):
        """How far an update is from t·H⁻¹∇J, as a share of that, in the measure of H. None if H is singular as far as
        16 digits can tell."""
        before, after = exact(frames.theta[at - 1 : at + 1].reshape(2, -1))
        hessian = self.derivatives(before)[1]
        if any(1e-90 < pivot < 1e-22 for pivot in pivots(hessian)):
            return None
        size = np.sqrt(hessian.diagonal().astype(float)) + 1e-100
        if self.lasso and np.linalg.eigvalsh(hessian.astype(float) / np.outer(size, size))[self.shifts] < 1e-12:
            return None
        if self.classify and not self.lam.any() and self.least_curvature(before) < 1e-11:
            return None
        right = self.direction(before)[0] * Decimal(frames.damping[at, 0])
        wrong = before - after - right
        rounding = Decimal("1e-6") * len(self.X) * Decimal(frames.cost[at, 0]) + Decimal("1e-15")
        return float(abs(wrong.dot(hessian).dot(wrong)) / (right.dot(hessian).dot(right) + rounding)) ** 0.5


class SoftmaxTruth(Truth):
    """θ holds the weights of every class, one class after another."""

    def __init__(self, experiment, terms):
        super().__init__(experiment, terms)
        self.y = np.equal.outer(experiment.points.labels, experiment.points.present)
        self.possible = np.ones(self.y.shape, bool)
        self.lam = np.tile(self.lam, self.y.shape[1])
        self.shifts = len(terms)

    def scores(self, theta):
        """Less each point's highest."""
        z = self.X.dot(theta.reshape(-1, self.X.shape[1]).T)
        return z - z.max(axis=1, keepdims=True, where=self.possible, initial=Decimal("-Infinity"))

    def powers(self, z):
        return np.vectorize(lambda each: ROUGH.exp(min(max(each, Decimal(-(10**5))), 0)))(z) * self.possible

    def cost(self, theta):
        z = self.scores(theta)
        losses = [ROUGH.ln(total) for total in self.powers(z).sum(axis=1)] - z[self.y]
        return (sum(losses) + self.lam.dot(abs(theta) if self.lasso else theta**2 / 2)) / len(z)

    def probabilities(self, theta):
        powers = self.powers(self.scores(theta))
        return powers / powers.sum(axis=1, keepdims=True)

    def derivatives(self, theta):
        h = self.probabilities(theta)
        gradient = (h - self.y).T.dot(self.X).ravel()
        classes = range(h.shape[1])
        hessian = np.block(
            [[(self.X.T * h[:, a] * ((a == b) - h[:, b])).dot(self.X) for b in classes] for a in classes]
        )
        if self.lasso:
            return gradient, hessian
        return gradient + self.lam * theta, hessian + np.diag(self.lam)

    def margins(self):
        units = np.eye(self.y.shape[1], dtype=int)
        pairs = np.argwhere(self.possible & ~self.y)
        return np.array([np.outer(self.y[i] - units[rival], self.X[i]).ravel() for i, rival in pairs])

    def least_curvature(self, theta):
        X = self.X.astype(float)
        basis = orth(X / (np.linalg.norm(X, axis=0) + 1e-300), 1e-13)
        pairs = zip(self.probabilities(theta).astype(float), basis, strict=True)
        hessian = sum(np.kron(np.diag(h) - np.outer(h, h), np.outer(row, row)) for h, row in pairs)
        return np.linalg.eigvalsh(hessian)[basis.shape[1]]

    def lowest_without(self, apart, theta):
        rest = copy(self)
        rest.possible = self.y | ~apart.T
        return 0.0 if apart.all() else rest.lowest(theta)


def truth_of(experiment, terms):
    return (SoftmaxTruth if experiment.softmax else Truth)(experiment, terms)


def faults(experiment, run):
    """What is wrong with a run of Newton's method."""
    with localcontext(prec=150):
        return _faults(experiment, run)


def _faults(experiment, run):
    frames = run.frames
    optimum = run.optimum
    truth = truth_of(experiment, run.start.features.terms)
    found = ["J rises"] * bool((np.diff(frames.cost[:, 0]) > 0).any()) + ["diverged"] * (run.status == "diverged")
    if (optimum.proven or run.status == "separable") and truth.separable() != (run.status == "separable"):
        return [*found, "separable or not"]
    if optimum.proven:
        solved = experiment if experiment.settings.lam else experiment.with_settings(scaling="standard")
        rest = truth_of(solved, run.start.features.terms)
        lowest = rest.lowest_without(optimum.apart, exact(optimum.fit.theta.ravel()))
        allowed = 1e-6 * lowest + 1e-14
        found += [f"optimum {optimum.costs[0]} for {lowest}"] * bool(abs(optimum.costs[0] - lowest) > allowed)
        above = float(truth.cost(exact(frames.theta[-1].ravel()))) - lowest
        found += ["not converged"] * (run.status == "converged" and above > allowed)
    if run.status in ("converged", "separable") and optimum.proven:
        for at in np.random.default_rng(0).permutation(np.arange(1 + run.shrunk, run.iterations + 1))[:3]:
            found += [f"step {at}"] * ((truth.step_error(frames, at) or 0) > 0.01)
    return found


if __name__ == "__main__":
    counts = Counter()
    for seed in range(*map(int, sys.argv[1:3])):
        experiment = table(seed, "softmax" in sys.argv)
        run = train(experiment)
        counts[run.status.value + " in doubt" * (not run.optimum.proven)] += 1
        if (run.shortfall or 0) > 2e-6 * max(run.frames.cost[-1, 0], 1):
            counts["ended short"] += 1
            print(seed, run.status, "ended short", flush=True)
        if wrong := faults(experiment, run):
            counts["failed"] += 1
            print(seed, run.status, wrong, flush=True)
    print(dict(counts))
