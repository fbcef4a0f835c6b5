"""A straight model as handles on the canvas: a boundary, an S curve or a regression line.

Places are in pixels from the bottom left corner of the plot, so that a turn looks like a turn whatever the units.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np

from model.arrays import Floats
from model.fit import Fit
from model.losses import logit
from model.views.bounds import Bounds
from model.views.by_hand import straight
from model.views.vertical import PROBABILITY, Vertical

_Z_SHOWN = 3.0  # the handles of an S curve start where it still bends
_Z_MOST = 5.0  # and cannot be dragged to where it is flat
_Z_GRIP = 2.0  # the grip stands where z is this much higher than on the boundary
_NEAR = 3.0  # pixels: two places that are nearer give no direction


class Part(IntEnum):
    """What can be dragged. The handles come first, in the order of `HandLine.handles`."""

    FIRST = 0
    SECOND = 1
    GRIP = 2  # sets how sharp a boundary is
    LINE = 3


@dataclass(frozen=True, eq=False)
class HandLine:
    model: Fit  # of one classifier. Its θ is not used: the fields below give that
    bounds: Bounds
    size: Floats  # of the plot
    ends: Floats  # (2, 2): the two round handles
    slope: float = 0.0  # of z across a boundary, for each pixel
    vertical: Vertical = PROBABILITY  # of a curve through classes

    @staticmethod
    def of(
        fit: Fit, bounds: Bounds, size: Floats, kept: Floats | None = None, vertical: Vertical = PROBABILITY
    ) -> HandLine | None:
        """Finds the handles, or None if the model is curved or out of view. They stay at `kept` if they can."""
        if len(fit.theta) > 1 or fit.theta[0, [sum(term) > 1 for term in fit.features.terms]].any():
            return None
        line = HandLine(fit, bounds, size, np.zeros((2, 2)), 0.0, vertical)
        inputs = len(fit.features.inputs)
        corner, *others = fit.scores(line._data(np.array([[0, 0], *np.diag(size)]))[:, :inputs])[0]
        rise = (np.array(others) - corner) / size
        with np.errstate(all="ignore"):
            if inputs == 2:
                line = replace(line, slope=float(np.hypot(*rise)))
                through = (logit(fit.threshold) - corner) * (rise / line.slope) / line.slope
                ends = _on_chord(through, np.array([rise[1], -rise[0]]), np.zeros(2), size)
            else:
                low, high = line._reach(_Z_SHOWN) if fit.classes else bounds[2:]
                box = np.array([[0, low], [size[0], high]])
                ends = _on_chord(np.array([0, corner]), np.array([1, rise[0]]), *box)
                ends[:, 1] = line._height(ends[:, 1])
        if not np.isfinite(ends).all():
            return None
        line = replace(line, ends=ends)
        if kept is not None and ((kept >= 0) & (kept <= size)).all() and all(line.distance(at) < 0.5 for at in kept):
            return replace(line, ends=kept if np.diff(kept, axis=0)[0] @ (ends[1] - ends[0]) > 0 else kept[::-1])
        return line

    @property
    def fit(self) -> Fit:
        first, second = self.ends
        if self.slope:
            rise = self.slope * self.normal
            level = logit(self.model.threshold)
        else:
            level, other = self._z(self.ends[:, 1])
            rise = np.array([(other - level) / (second[0] - first[0])])
        inputs = len(rise)
        spans = np.diff(self.bounds)[::2]
        weights = np.array([[level, *(rise * self.size[:inputs])]])
        return straight(self.model, self._data(first)[:inputs], spans[:inputs], weights)

    @property
    def is_s_curve(self) -> bool:
        return bool(self.model.classes) and not self.slope

    @property
    def normal(self) -> Floats:
        """Across a boundary, towards class 1."""
        across, up = self.ends[1] - self.ends[0]
        normal: Floats = np.array([-up, across]) / np.hypot(across, up)
        return normal

    def handles(self, room: float) -> Floats:
        """The ends, and a boundary's grip, which keeps `room` from the line and from the edges of the plot."""
        if not self.slope:
            return self.ends
        middle = self.ends.mean(axis=0)
        with np.errstate(all="ignore"):
            to_edge = np.nanmin(np.abs((np.where(self.normal > 0, self.size, 0) - middle) / self.normal))
        reach = max(min(_Z_GRIP / self.slope, to_edge - room), room)
        return np.vstack([self.ends, middle + reach * self.normal])

    def distance(self, at: Floats) -> float:
        """The distance of a place from the line."""
        if not self.is_s_curve:
            return abs(float((at - self.ends[0]) @ self.normal))
        across = at[0] + np.linspace(-30, 30, 241)
        first, second = self.ends[:, 0]
        low, high = self._z(self.ends[:, 1])
        up = self._height(low + (high - low) * (across - first) / (second - first))
        return float(np.hypot(across - at[0], up - at[1]).min())

    def moved(self, part: Part, by: Floats, room: float) -> HandLine | None:
        """A round handle turns the line about the other one. None if that leaves it no direction."""
        if part is Part.GRIP:
            reach = self.distance(self.handles(room)[part])
            return replace(self, slope=self.slope * reach / max(reach + float(by @ self.normal), _NEAR))
        ends = self.ends.copy()
        if part is Part.LINE:
            return replace(self, ends=ends + by * (1, not self.is_s_curve))  # h cannot leave 0 to 1
        ends[part] += by
        if self.is_s_curve:
            ends[:, 1] = ends[:, 1].clip(*self._height(self._reach(_Z_MOST)))
        apart = np.abs(ends[1] - ends[0])
        return replace(self, ends=ends) if (apart.max() if self.slope else apart[0]) >= _NEAR else None

    def downhill(self, cost: Callable[[Fit], float], room: float, longest: float) -> Floats:
        """For each handle, a move that lowers the cost: against the slope of J, and shorter as its lowest point nears.

        J is measured a pixel to each side, and the move ends at the bottom of the parabola through the three values.
        """
        way = self.normal if self.slope else np.array([0.0, 1.0])
        here = cost(self.fit)
        moves = np.zeros(self.handles(room).shape)
        for index in range(len(moves)):
            ahead, behind = (cost((self.moved(Part(index), side * way, room) or self).fit) for side in (1, -1))
            fall = (behind - ahead) / 2
            bend = ahead + behind - 2 * here
            if min(ahead, behind) < here:
                moves[index] = way * (fall / max(bend, abs(fall) / longest, 1e-300))
        return np.nan_to_num(moves)

    def _reach(self, z: float) -> Floats:
        """The range of scores, from −z to z, or to where the scale ends."""
        end = np.inf if self.vertical.top == 1 else float(self.vertical.score_at(np.array(self.vertical.top)))
        return np.array([-z, min(z, end)])

    def _data(self, places: Floats) -> Floats:
        data: Floats = np.array(self.bounds[::2]) + places / self.size * np.diff(self.bounds)[::2]
        return data

    def _z(self, heights: Floats) -> Floats:
        """Over one input, the z at which the curve is this high."""
        y = self.bounds[2] + heights / self.size[1] * (self.bounds[3] - self.bounds[2])
        z: Floats = self.vertical.score_at(y) if self.model.classes else y
        return z

    def _height(self, z: Floats) -> Floats:
        y = self.vertical.height(z) if self.model.classes else z
        height: Floats = (y - self.bounds[2]) / (self.bounds[3] - self.bounds[2]) * self.size[1]
        return height


def _on_chord(through: Floats, along: Floats, low: Floats, high: Floats) -> Floats:
    """Two places on the part of a line that crosses a box, a fifth of the way from each end. NaN if it misses."""
    crossings = np.sort([(low - through) / along, (high - through) / along], axis=0)
    enters = crossings[0].max()
    leaves = crossings[1].min()
    shares = np.array([[0.2], [0.8]]) if enters < leaves else np.full((2, 1), np.nan)
    places: Floats = through + (enters + shares * (leaves - enters)) * along
    return places
