"""What each setting teaches."""

from gui.words.language import tr


def setting_tips() -> dict[str, str]:
    return {
        "task": tr("Classification predicts a class, and regression a number. Each keeps its own points."),
        "data": tr("Built-in data. Loading keeps your settings, and Undo brings your points back."),
        "count": tr("More points leave a flexible model less room to overfit."),
        "noise": tr("How far points stray from their true pattern. An overfit model learns the noise."),
        "multiclass": tr(
            "One-vs-rest trains a classifier for each class on its own. "
            "Softmax trains all the classes together, so that their probabilities add up to 1."
        ),
        "degree": tr("The highest power of the inputs. Too low cannot follow the pattern; too high follows the noise."),
        "lam": tr(
            "The strength of a penalty on large weights, which must then earn their keep. θ₀ is never penalised. "
            "The same λ acts differently with scaling on and off."
        ),
        "penalty": tr(
            "L2 adds λ/(2m)·Σθⱼ² to the cost, and shrinks every weight. L1 adds λ/m·Σ|θⱼ|, and sets some to exactly 0. "
            "With scaling on, these are the weights of the scaled terms."
        ),
        "penalised": tr("λ can act on only some terms. Penalise x³ and x⁴ heavily, and a quartic becomes a parabola."),
        "decay": tr("Update t uses α / (1 + decay · t). Shrinking steps let stochastic descent settle. Try 0.01."),
        "scaling": tr(
            "Gives every term mean 0 and deviation 1, so that descent runs straight. Textbooks leave it off."
        ),
        "holdout": tr("A share of each class, drawn hollow, that is scored but never trained on."),
        "optimizer": tr("How θ is moved towards the lowest cost. All aim at the same optimum; not all get there."),
        "alpha": tr("The size of a step. Too small crawls; too large overshoots. Empty it for a safe automatic one."),
        "batch_size": tr("How many points each step looks at. Fewer are quicker, but noisier."),
        "shuffle": tr("Deals the points in a new order on every pass over them."),
        "iterations": tr("The most updates of θ. Stopping early can hide overfitting."),
        "start": tr("θ at iteration 0. The cost is convex, so the start changes the path but not the optimum."),
        "threshold": tr("The answer is class 1 where h is at least this. Lower finds more, with more false alarms."),
        "seed": tr("Decides the held-out points, the folds, the shuffles and a random start."),
    }
