"""The words with which the canvas explains its picture."""

from gui.plots.point_markers import MOST_MARKERS
from gui.state.snapshot import Snapshot
from gui.words.language import tr
from gui.words.projection import slice_note
from model.data.points import Points
from model.views.projection import Projection, ScoreProjection, is_wide


def invitation(points: Points) -> str:
    """For a canvas with no points."""
    if is_wide(points):
        return tr("Pick a data set, or drop a file here.")
    if len(points.inputs) == 2:
        return tr(
            "Click to place points, and right-click for the other class.\nOr pick a data set, or drop a file here."
        )
    return tr("Click to place points.\nOr pick a data set, or drop a file here.")


def projection_notes(snapshot: Snapshot, projection: Projection, compact: bool, listed: bool) -> list[str]:
    """What a picture of wide data leaves out. `listed` gives the values at which a slice holds the other inputs."""
    if isinstance(projection, ScoreProjection):
        return [tr("Pins are shown only side by side")] * bool(snapshot.scene.pins)
    if not projection.held or not snapshot.shows("model"):
        return []
    if compact:
        return [tr("Slice")]
    points = projection.points
    view = snapshot.view
    keys = []
    if len(points) <= MOST_MARKERS:
        keys.append(tr("Pale: far from the slice"))
        keys += [tr("Rings: the full model’s mistakes")] * bool(view.mistakes and points.classes)
    if view.residuals and not points.classes:
        keys.append(tr("Residuals are the full model’s"))
    return [slice_note(projection, listed=listed), *[" · ".join(keys)] * bool(keys)]


def by_hand_note(snapshot: Snapshot, held: bool, sized: bool) -> str:
    """`held` says whether the line has handles, and `sized` whether the points are sized by their loss."""
    if held:
        return " · ".join([tr("Bigger points cost more")] * sized + [tr("Arrows point downhill")])
    if snapshot.trained.softmax:
        return tr("In softmax a class has no line of its own: type θ in Weights, or click in Landscape")
    several = snapshot.shown_fit is not None and len(snapshot.shown_fit.theta) > 1
    return tr("Choose a class to move its line") if several else tr("No straight line is in view")
