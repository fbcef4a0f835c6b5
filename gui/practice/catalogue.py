"""The levels of Practice, and a challenge of any kind from a seed."""

from dataclasses import replace
from zlib import crc32

import numpy as np

from gui.practice import boundaries, cost, decisions, fitting, regularisation, training
from gui.practice.building import Kinds
from gui.words.language import tr
from model.scenes.document import Document


def _levels() -> dict[str, Kinds]:
    return {
        tr("Boundaries"): boundaries.kinds(),
        tr("The cost"): cost.kinds(),
        tr("Training"): training.kinds(),
        tr("Under or over?"): fitting.kinds(),
        tr("Regularisation"): regularisation.kinds(),
        tr("Decisions"): decisions.kinds(),
    }


def levels() -> dict[str, dict[str, str]]:
    """Each level's name, with the key and the title of each of its kinds, from the easiest to the hardest."""
    return {level: {key: title for key, (title, _) in kinds.items()} for level, kinds in _levels().items()}


def challenge(kind: str, seed: int) -> Document:
    """Draws one scene, or two that follow each other, in the current language."""
    title, draw = next(kinds[kind] for kinds in _levels().values() if kind in kinds)
    scenes = draw(np.random.default_rng([seed, crc32(kind.encode())]))
    return Document.of(
        [replace(each, title=title, goal=each.goal and replace(each.goal, kind=kind, seed=seed)) for each in scenes]
    )
