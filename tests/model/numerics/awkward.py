"""Random small tables with what troubles a solver, and their true optimum in 100-digit arithmetic.

python -m tests.model.numerics.awkward 1000 11000     checks those seeds
"""

import sys
from collections import Counter
from decimal import Decimal, localcontext

import numpy as np

from model.data.points import Input, Points
from model.experiment import Experiment
from model.settings import Settings
from model.training.train import train

RIDGE = Decimal("1e-70")  # lets the equations be solved where terms repeat each other


def table(seed):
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


class Truth:
    """The model of docs/maths.md, written again with no code of the app's."""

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
            losses = [max(-u, 0) + (1 + (-abs(u)).exp()).ln() for u in z * (2 * self.y - 1)]
        else:
            losses = (z - self.y) ** 2 / 2
        return (sum(losses) + self.lam.dot(abs(theta) if self.lasso else theta**2 / 2)) / len(z)

    def derivatives(self, theta):
        """m·∇J and m·H, without the L1 penalty."""
        z = self.X.dot(theta)
        h = np.array([1 / (1 + min(-each, Decimal(10**5)).exp()) for each in z]) if self.classify else z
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
        """The lowest J, and whether it is only approached. Then the steps never get shorter than 1."""
        cost = self.cost(theta)
        for _ in range(400):
            direction, promise = self.direction(theta)
            length = max(abs(self.X.dot(direction)))
            if length < 1e-6 or promise < 1e-45 or (self.classify and not self.lam.any() and cost < 1e-3):
                break
            t = Decimal(1)
            while (lower := self.cost(theta - t * direction)) > cost:
                t /= 2
            # On the way to infinity, longer steps save time.
            while t >= 1 and promise < 1e-8 and t < 16 and (longer := self.cost(theta - 2 * t * direction)) < lower:
                t *= 2
                lower = longer
            theta = theta - t * direction
            cost = lower
        separable = self.classify and not self.lam.any() and (length > 0.5 or cost < 1e-3)
        return 0.0 if separable and cost < 1e-3 else float(cost), separable


def faults(experiment, run):
    """What is wrong with a run of Newton's method."""
    frames = run.frames
    found = ["J rises"] * bool((np.diff(frames.cost[:, 0]) > 0).any())
    found += ["diverged"] * (run.status == "diverged")
    with localcontext(prec=100):
        truth = Truth(experiment, run.start.features.terms)
        if run.optimum.proven or run.status == "separable":
            best = run.optimum.fit
            solved = truth
            if experiment.settings.lam == 0:
                solved = Truth(experiment.with_settings(scaling="standard"), best.features.terms)
            lowest, separable = solved.lowest(exact(best.theta[0]))
            allowed = 1e-6 * lowest + 1e-14
            found += ["separable or not"] * (separable != (run.status == "separable"))
            if run.optimum.proven and abs(run.optimum.costs[0] - lowest) > allowed:
                found.append(f"optimum {run.optimum.costs[0]} for {lowest}")
            if run.status == "converged" and float(truth.cost(exact(frames.theta[-1, 0]))) > lowest + allowed:
                found.append("not converged")
        random = np.random.default_rng(0)
        steps = np.arange(1 + run.shrunk, run.iterations + 1)
        for at in random.permutation(steps)[:3] if run.status == "converged" else ():
            found += [f"step {at}"] * (step_error(truth, frames, at) > 0.01)
    return found


def step_error(truth, frames, at):
    """How far an update moves the scores from where t·H⁻¹∇J would, as a share of the larger move."""
    before, after = exact(frames.theta[at - 1 : at + 1, 0])
    right = truth.X.dot(truth.direction(before)[0]) * Decimal(frames.damping[at, 0])
    rounding = Decimal("1e-13") * max(abs(truth.X).dot(abs(before))) + Decimal("1e-9")
    return float(max(abs(truth.X.dot(before - after) - right)) / (max(abs(right)) + 100 * rounding))


if __name__ == "__main__":
    counts = Counter()
    for seed in range(*map(int, sys.argv[1:])):
        experiment = table(seed)
        run = train(experiment)
        counts[run.status.value + " in doubt" * (not run.optimum.proven)] += 1
        if wrong := faults(experiment, run):
            counts["failed"] += 1
            print(seed, run.status, wrong, flush=True)
    print(dict(counts))
