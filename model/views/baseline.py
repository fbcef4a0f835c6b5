"""The cost of knowing nothing, against which other costs look large or small."""

import numpy as np

from model.data.points import Points


def guess_cost(points: Points) -> float:
    """The cost of the best model that ignores the inputs."""
    if not points.classes:
        return float(points.xy[:, 1].var() / 2)
    share = points.counts[list(points.present)] / len(points)
    return float(-(share * np.log(share) + (1 - share) * np.log1p(-share)).mean())
