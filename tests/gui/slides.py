"""Random scenes as a lecturer might write them, and a judge of slides that looks only at what is painted."""

import random
import re
from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations, permutations
from typing import get_args

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QTextLine, QTransform
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QWidget

from gui.plots.plot import Plot
from gui.plots.side_by_side import SmallCanvas
from gui.tabs.weight_intervals import WeightIntervals
from gui.widgets.typesetting import Outline
from model.data.points import Input, Points
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.scenes.view import FitView, MathsView, Readout, TabName
from model.settings import Settings, UserRun
from model.views.vertical import VerticalName

PAIRS = [*permutations(get_args(TabName), 2), *((name, None) for name in get_args(TabName))]
SCREENS = (1024, 768), (1366, 768), (1920, 1080)
_WORDS = {
    "en": [
        "the",
        "model",
        "adds",
        "up",
        "weighted",
        "inputs",
        "and",
        "turns",
        "their",
        "sum",
        "into",
        "a",
        "probability",
        "$z=\\theta^Tx$",
        "for",
        "each",
        "case",
    ],
    "zh_CN": ["模型", "把", "各个输入", "加权求和，", "再把", "这个和", "变成", "每个样本的", "概率", "$z=\\theta^Tx$"],
}
_NAMES = {
    "en": ("age", "income", "Art", "systolic_blood_pressure_at_admission", "Number of previous loans (repaid)"),
    "zh_CN": ("年龄", "收入", "艺术", "入院时测量的收缩压（毫米汞柱）", "此前已经还清的贷款笔数"),
}
_FORMULAS = (
    r"h = \frac{1}{1 + e^{-z}}",
    r"z = \theta_0 + \theta_1 x_1",
    r"J = -\frac{1}{m}\sum_{i=1}^m y_i \log h_i + (1 - y_i) \log(1 - h_i)",
)
_FOR_THE_EDITOR = re.compile("pick one|Hidden for now|[Cc]lick|Drag |Switch a|drop a file|暂时隐藏|点击|单击|拖动")


def _points(draw, language, needs_classes):
    count, classes = draw.choice([1, 2, 2, 4, 14]), draw.choice([2, 2, 2, 3, 5] + [0] * (not needs_classes))
    names = _NAMES[language][: draw.choice([3, 5])]
    numbers = np.random.default_rng(draw.getrandbits(32))
    u = numbers.normal(size=(60 if count < 9 else 150, count))
    z = u.sum(axis=1) / count**0.5 + numbers.logistic(size=len(u))
    inputs = [Input(f"{draw.choice(names)} {index}") for index in range(count)]
    x = (u + 3) * 10.0 ** numbers.integers(-2, 5, count)
    if count > 2 or (count == 2 and draw.random() < 0.3):
        inputs[1] = Input(inputs[1].name, names[-3:], nominal=True)
        x[:, 1] = numbers.integers(0, 3, len(u))
    target = np.argsort(np.argsort(z)) * classes // len(z) if classes else z
    labels = [f"{draw.choice(names)} {label}" for label in "ABCDE"[:classes]]
    return Points.create("classify" if classes else "regress", x, target, labels, inputs=inputs)


def random_scene(seed, pair, language):
    draw = random.Random(seed)

    def words(*counts):
        return " ".join(draw.choices(_WORDS[language], k=draw.choice(counts)))

    points = _points(draw, language, "sigmoid" in pair)
    settings = Settings(
        lam=draw.choice([0, 0, 1]),
        degree=draw.choice([1, 1, 2]) if len(points.inputs) < 9 else 1,
        multiclass=draw.choice(["ovr", "softmax"]),
        holdout=draw.choice([0, 0, 0.3]),
        **draw.choice([{}, {}, {"optimizer": "gd", "iterations": 40}]),
    )
    scene = Scene.of(points, settings)
    scene = replace(scene, pins=tuple(replace(settings, lam=10.0**k) for k in range(1, draw.choice([1, 1, 1, 2, 4]))))
    if "check" in pair:
        terms = 1 + sum(len(each.levels) - 1 if each.nominal else 1 for each in points.inputs)
        scene = scene.with_user_run(user_run(terms * (len(points.classes) if len(points.classes) > 2 else 1)))
    scene = scene.with_view(
        large=pair[0],
        beside=pair[1],
        readouts=draw.choice([None, tuple(each for each in get_args(Readout) if draw.random() < 0.4)]),
        controls=draw.choice([(), (), ("lam",), ("degree", "lam")]),
        fit_view=draw.choice(get_args(FitView)),
        maths=draw.choice(get_args(MathsView)),
        canvas=draw.choice(["scores", "slice", "curves"]),
        vertical=draw.choice(get_args(VerticalName)),
        band=draw.random() < 0.2,
        path_along=draw.choice(["lambda", "iteration"]),
        **{name: draw.random() < 0.25 for name in ("roc", "losses", "chord", "weight_list", "side_by_side")},
        calibration=draw.random() < 0.2,
        intervals=None if settings.lam else draw.choice([None, None, "weights", "odds"]),
    )
    return replace(
        scene,
        title=words(2, 5, 14),
        caption=words(0, 10, 25, 50),
        prompt=words(0, 8, 25),
        answer=words(0, 8, 25),
        formulas=tuple(draw.choices(_FORMULAS, k=draw.choice([0, 0, 1, 1, 2, 4]))),
        steps=draw.choice([(), (), (), (Step(show=("model",)),), (Step(show=("optimum",)),)]),
    ).unrevealed()


def user_run(weights):
    return UserRun("my_run.csv", tuple((0.001 * step,) * weights for step in range(4)))


@contextmanager
def _recording(texts):
    """Notes each text that is painted: its widget, its words, its box, the painter's clip, and the size of its type."""

    def note(painter, text, box, clip=None):
        if isinstance(widget := painter.device(), QWidget) and text.strip():
            place = painter.worldTransform()
            if painter.hasClipping():
                clip = painter.clipBoundingRect() & (clip or box)
            size = painter.font().pixelSize() * abs(place.determinant()) ** 0.5
            texts.append((widget, text, place.mapRect(box), clip and place.mapRect(clip), size))

    def draw_text(painter, where, *rest):
        text, metrics = rest[-1], QFontMetricsF(painter.font())
        if isinstance(where, QRect | QRectF):
            box = metrics.boundingRect(QRectF(where), int(rest[0]), text)
            note(painter, text, box, None if int(rest[0]) & Qt.TextFlag.TextDontClip else QRectF(where))
        else:
            top = QPointF(where) - QPointF(0, metrics.ascent())
            note(painter, text, QRectF(top, QSizeF(metrics.horizontalAdvance(text), metrics.height())))
        return originals[QPainter, "drawText"](painter, where, *rest)

    def draw_line(line, painter, at):
        note(painter, "a line of words", line.naturalTextRect().translated(at))
        return originals[QTextLine, "draw"](line, painter, at)

    def draw_outline(outline, painter, left, baseline, size, colour):
        box = QTransform.fromScale(size, size).mapRect(outline.box)
        box.moveTo(left, baseline + box.top())
        if not hasattr(painter.device(), "least_height"):  # within a paragraph it is part of a line
            note(painter, "a formula", box)
            texts[-1] = (*texts[-1][:-1], size)
        count = len(texts)
        originals[Outline, "draw"](outline, painter, left, baseline, size, colour)
        del texts[count:]

    spies = {(QPainter, "drawText"): draw_text, (QTextLine, "draw"): draw_line, (Outline, "draw"): draw_outline}
    originals = {key: getattr(*key) for key in spies}
    for key, spy in spies.items():
        setattr(*key, spy)
    try:
        yield
    finally:
        for key, original in originals.items():
            setattr(*key, original)


def _in_sight(widget, slide):
    """The part of a widget that its parents leave, in the slide's coordinates."""
    box = QRectF(QRect(widget.mapTo(slide, QPoint()), widget.size()))
    return box if widget is slide else box & _in_sight(widget.parentWidget(), slide)


def painted_texts(widget):
    texts = []
    with _recording(texts):
        widget.grab()
    return texts


def faults(slide, scale):
    """What a class could complain of. `scale` is the theme's."""
    texts, found, boxes = painted_texts(slide), [], []
    for widget in slide.findChildren(QWidget):
        if widget.isVisible() and isinstance(widget, QLabel | QLineEdit | QComboBox | QAbstractButton):
            text = widget.currentText() if isinstance(widget, QComboBox) else widget.text()
            if not _in_sight(widget, slide).isEmpty():  # or it has been scrolled away
                texts.append((widget, text, QRectF(widget.rect()), None, 12 * scale))
    for widget, text, box, clip, size in texts:
        corner, sight = widget.mapTo(slide, QPointF()), _in_sight(widget, slide)
        margin = 0.17 * min(box.width(), box.height())  # the blank round the letters
        ink = box.adjusted(margin, margin, -margin, -margin).translated(corner)
        name = type(widget.parent() if type(widget) is QWidget else widget).__name__
        if not (sight if clip is None else sight & clip.translated(corner)).contains(ink):
            found.append(f"clipped in {name}: {text}")
        if 0 < size < 8 * scale:
            found.append(f"tiny in {name}: {text}")
        if re.search(r"[^\s,，…]…$", text):
            found.append(f"cut short in {name}: {text}")
        if _FOR_THE_EDITOR.search(text):
            found.append(f"for the editor in {name}: {text}")
        boxes.append((name, text, ink))
    for (name, one, box), (_, other, other_box) in combinations(boxes, 2):
        if box.intersects(other_box) and (one, box) != (other, other_box):
            found.append(f"overlap in {name}: {one} / {other}")
    for plot in slide.findChildren(Plot):
        area = plot.frame.area.size() / scale
        if plot.isVisible() and min(area.width(), area.height()) < (80 if isinstance(plot, SmallCanvas) else 90):
            found.append(f"small in {type(plot).__name__}: {area.width():.0f} by {area.height():.0f}")
        plot_box = plot.frame.area.translated(plot.viewport().mapTo(slide, QPointF()))
        covered = sum(_area(box & plot_box) for _, _, box in boxes)
        is_table = isinstance(plot, WeightIntervals)  # its text covers nothing
        if plot.isVisible() and not is_table and covered > 0.3 * _area(plot_box):
            found.append(f"covered in {type(plot).__name__}: {covered / _area(plot_box):.0%}")
    return found


def _area(box):
    return box.width() * box.height()
