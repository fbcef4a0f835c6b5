"""What the canvas's axes are, and what a reader must know before trusting its picture."""

from gui.words.language import tr
from gui.words.names import axis_title, class_name
from model.views.directions import typical_row
from model.views.projection import InputProjection, Projection


def axis_titles(projection: Projection) -> tuple[str, str]:
    points, fit = projection.points, projection.fit
    target = axis_title(points, len(points.inputs))
    if isinstance(projection, InputProjection):
        across, *up = (axis_title(points, axis) for axis in projection.axes)
        if not projection.shows_h:
            return across, up[0] if up else target
        if (top := projection.class_at_one) is None:
            return across, tr("h of each class")
        return across, f"h = P({class_name(points, top)})"
    if not points.classes:
        return tr("predicted {name}").format(name=target), tr("actual {name}").format(name=target)
    up_title = tr("the widest other direction") if len(points.present) == 2 else tr("the inputs’ widest direction")
    if projection.shows_lead:
        return tr("z of a point’s own class − the highest other z"), up_title
    if fit is None:
        return "z = θᵀx", up_title
    return tr("z = θᵀx, the score for “{name}”").format(name=class_name(points, fit.classes[1])), up_title


def slice_note(projection: InputProjection) -> str:
    """For a slice that holds some inputs still."""
    typical = projection.passes_through(typical_row(projection.points))
    if len(projection.held) == 1:
        text = tr("Slice: {name} held at a typical value") if typical else tr("Slice: {name} held at your value")
        return text.format(name=projection.points.inputs[projection.held[0]].name[:24])
    if typical:
        return tr("Slice: {count} inputs held at typical values").format(count=len(projection.held))
    return tr("Slice: {count} inputs held at your values").format(count=len(projection.held))
