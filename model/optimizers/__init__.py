"""The table of optimizers. The window, the command line, the file format and the tests all read it."""

from model.optimizers import descent, lbfgs, newton, stochastic
from model.optimizers.optimizer import Optimizer as Optimizer

OPTIMIZERS: dict[str, Optimizer] = {
    "newton": newton.NEWTON,
    "gd": descent.GRADIENT_DESCENT,
    "ascent": descent.GRADIENT_ASCENT,
    "sgd": stochastic.STOCHASTIC_DESCENT,
    "momentum": descent.MOMENTUM,
    "adam": descent.ADAM,
    "lbfgs": lbfgs.LBFGS,
    "normal": newton.NORMAL_EQUATION,
}
