"""What the canvas's axes are, and what a reader must know before trusting its picture."""

from gui.words.language import tr
from gui.words.names import axis_title, class_name, stands_alone
from gui.words.numbers import number
from gui.words.readout import named_values, vertical_value
from gui.words.shortening import around, assignment, brief
from model.data.points import Points
from model.losses import logit
from model.views.directions import typical_row
from model.views.projection import InputProjection, Projection
from model.views.vertical import PROBABILITY, Vertical

_LISTED = 5  # held values in one note


def outcome_name(points: Points, label: int) -> str:
    """A class that is only a number or a yes says more beside its column's name: "Incident = 1"."""
    bare = label >= 0 and not stands_alone(points.classes[label])
    if bare and points.target_name.lower() not in ("", "y", "class", "label"):
        return assignment(points.target_name, points.classes[label], class_name(points, label))
    return class_name(points, label)


def axis_titles(projection: Projection) -> tuple[str, str]:
    points = projection.points
    fit = projection.fit
    target = axis_title(points, len(points.inputs))
    if isinstance(projection, InputProjection):
        across, *up = (axis_title(points, axis) for axis in projection.axes)
        if not projection.shows_h:
            return across, up[0] if up else target
        if (top := projection.class_at_one) is None:
            return across, tr("h of each class")
        titles = {
            "probability": "h = P({name})",
            "odds": tr("odds of “{name}” = h / (1 − h)"),
            "log_odds": tr("log-odds of “{name}” = z"),
        }
        return across, around(
            outcome_name(points, top), lambda name: titles[projection.vertical.name].format(name=name)
        )
    if not points.classes:
        return tr("predicted {name}").format(name=target), tr("actual {name}").format(name=target)
    up_title = tr("the widest other direction") if len(points.present) == 2 else tr("the inputs’ widest direction")
    if projection.shows_lead:
        return tr("z of a point’s own class − the highest other z"), up_title
    if fit is None:
        return "z = θᵀx", up_title
    title = tr("z = θᵀx, the score for “{name}”")
    return around(outcome_name(points, fit.classes[1]), lambda name: title.format(name=name)), up_title


def threshold_text(threshold: float, vertical: Vertical) -> str:
    text = tr("threshold {value}").format(value=number(threshold))
    return text if vertical is PROBABILITY else f"{text}: {vertical_value(vertical, logit(threshold))}"


def axis_keys(projection: Projection) -> tuple[str, ...]:
    """Names the axes in a legend, for pictures too small for titles. Bare symbols such as x₁ go without saying."""
    across, up = axis_titles(projection)
    return (around(across, "→ {}".format), around(up, "↑ {}".format)) if max(len(across), len(up)) > 2 else ()


def slice_note(projection: InputProjection, listed: bool = False) -> str:
    """Says which inputs a slice holds still. A few can be `listed` with their values."""
    if listed and len(projection.held) <= _LISTED:
        return tr("Slice at {values}").format(values=named_values(projection.points, projection.at, projection.held))
    typical = projection.passes_through(typical_row(projection.points))
    if len(projection.held) == 1:
        text = tr("Slice: {name} held at a typical value") if typical else tr("Slice: {name} held at your value")
        return text.format(name=brief(projection.points.inputs[projection.held[0]].name))
    if typical:
        return tr("Slice: {count} inputs held at typical values").format(count=len(projection.held))
    return tr("Slice: {count} inputs held at your values").format(count=len(projection.held))
