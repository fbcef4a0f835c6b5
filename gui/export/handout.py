"""A lesson on A4 paper: each scene's title, caption, picture and question, with its answer or with room for one."""

from collections.abc import Generator
from contextlib import nullcontext
from dataclasses import replace
from itertools import groupby

from PySide6.QtCore import QBuffer, QLineF, QSize
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter

from gui.export.pictures import pdf_writer
from gui.export.still import prepared
from gui.style.theme import LIGHT
from gui.tabs.tab import open_tabs
from gui.widgets.prose import Prose
from gui.words.challenges import goal_sentence, lettered_choices, right_answer
from gui.words.language import lesson_text, tr
from model.jobs import Subtask
from model.scenes.scene import Scene
from model.scenes.view import KINDS_OF_PLOT

_MARGIN = 50
_PICTURE = QSize(960, 480)
_HEADING = 100  # the height that the first page gives to the lesson's name
_LINE_SPACING = 26  # the distance between two lines to write on


class _Pages:
    """Puts one thing below another, and starts a page when one is full."""

    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer = writer
        self._painter = painter
        self.width = writer.width() - 2 * _MARGIN
        self.y = float(_MARGIN)

    def make_room(self, height: float) -> None:
        if self.y > _MARGIN and self.y + height > self._writer.height() - _MARGIN:
            self._writer.newPage()
            self.y = _MARGIN

    def lay_out(self, text: str, size: int, bold: bool = False) -> Prose:
        return Prose(lesson_text(text), LIGHT.font(size, bold), self.width, self._writer)

    def write(self, prose: Prose, colour: str) -> None:
        for line in prose.lines:
            self.make_room(line.height)
            line.draw(self._painter, _MARGIN, self.y, colour)
            self.y += line.height
        self.y += 4

    def picture(self, scene: Scene, above: list[Prose], below: float) -> Subtask[None]:
        """Paints a scene under its words, on one page with them and with the height that must follow `below`."""
        painter = self._painter
        shrink = self.width / _PICTURE.width()
        size = _size_of(scene)
        words = sum(prose.height + 4 for prose in above) + below
        with nullcontext() if size.isEmpty() else (yield from prepared(_picture_of(scene), size)) as still:
            if still:
                still.grow(int((self._writer.height() - 2 * _MARGIN - _HEADING - words) / shrink))
            height = shrink * still.slide.height() + 4 if still else 0
            self.make_room(words + height)
            for prose in above:
                self.write(prose, LIGHT.foreground)
            if still:
                self.make_room(height)
                painter.save()
                painter.translate(_MARGIN, self.y)
                painter.scale(shrink, shrink)
                still.paint(painter, vector=True)
                painter.restore()
            self.y += height

    def rule(self, start: float = 0) -> None:
        """Draws a line to write on."""
        self._painter.setPen(QColor(LIGHT.muted))
        self._painter.drawLine(QLineF(_MARGIN + start, self.y, _MARGIN + self.width, self.y))


def _write_heading(pages: _Pages, title: str, answers: bool) -> None:
    heading = tr("{title}: answers").format(title=title) if answers else title
    pages.write(pages.lay_out(heading, 24, bold=True), LIGHT.foreground)
    if not answers:
        pages.y += 12
        pages.write(pages.lay_out(tr("Name"), 13), LIGHT.foreground)
        pages.rule(start=50)
    pages.y += 16


def _picture_of(scene: Scene) -> Scene:
    """Gives the scene without its words, which the page has as text."""
    steps = tuple(replace(step, says="") for step in scene.steps)
    goal = scene.goal and replace(scene.goal, choices=(), conditions=())
    return replace(scene, title="", caption="", prompt="", answer="", steps=steps, goal=goal)


def _answer_pictures(scene: Scene) -> list[Scene]:
    """The end of the scene, after each earlier picture that has its own words, tabs or kind of plot."""

    def look(each: Scene) -> object:
        spoken_of = each.said and (each.said, each.settings, each.pins)
        return spoken_of, open_tabs(each, True), [getattr(each.view, name) for name in KINDS_OF_PLOT]

    stages = [*map(scene.unrevealed().at_step, range(len(scene.steps))), scene.solved()]
    return [list(group)[-1] for _, group in groupby(stages, look)]


def _size_of(scene: Scene) -> QSize:
    only_formulas = scene.view.large == "text" and scene.view.beside is None
    return _PICTURE.boundedTo(QSize(_PICTURE.width(), 110 * len(scene.formulas))) if only_formulas else _PICTURE


def handout(scenes: tuple[Scene, ...], answers: bool, name: str) -> Generator[float | None, None, bytes]:
    """Yields the share that is done."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = pdf_writer(buffer, QPageSize(QPageSize.PageSizeId.A4))
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        pages = _Pages(writer, painter)
        _write_heading(pages, name, answers)
        for index, scene in enumerate(scenes):
            working = " ".join(filter(None, map(lesson_text, (right_answer(scene.goal), scene.answer))))
            choices = [pages.lay_out("☐ " + text, 13) for text in lettered_choices(scene.goal)]
            asked = f"{lesson_text(scene.prompt)} {goal_sentence(scene)}".strip()
            lines = 0 if answers or not asked else 1 if choices else 2
            title = pages.lay_out(f"{index + 1}. {lesson_text(scene.title)}", 18, bold=True)
            question, answer = (pages.lay_out(text, 13) for text in (asked, working * answers))
            below = sum(prose.height + 4 for prose in (question, *choices, answer)) + lines * _LINE_SPACING
            first, *later = pictures = _answer_pictures(scene) if answers else [scene.unrevealed()]
            yield from pages.picture(first, [title, pages.lay_out(first.said, 13)], below)
            pages.write(question, LIGHT.accent)
            for choice in choices:
                pages.write(choice, LIGHT.foreground)
            for before, shown in zip(pictures, later, strict=False):
                said = pages.lay_out(shown.said * (shown.said != before.said), 13)
                yield from pages.picture(shown, [said], answer.height)
            pages.write(answer, LIGHT.good)
            for _ in range(lines):
                pages.y += _LINE_SPACING
                pages.rule()
            pages.y += 16
            yield 0.99 * (index + 1) / len(scenes)
    return bytes(buffer.data().data())
