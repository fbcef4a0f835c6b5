"""A lesson on A4 paper: each scene's title, caption, picture and question, with its answer or with room for one."""

from collections.abc import Generator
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
from model.scenes.scene import KINDS_OF_PLOT, Scene

_MARGIN = 50
_PICTURE = QSize(960, 480)
_RULED = 26  # the distance between two lines to write on


class _Pages:
    """Puts one thing below another, and starts a page when one is full."""

    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self._painter = writer, painter
        self.width, self.y = writer.width() - 2 * _MARGIN, float(_MARGIN)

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
    """The end of the scene, after each earlier picture that a step replaces with other tabs or another kind of plot."""
    stages = [*map(scene.unrevealed().at_step, range(len(scene.steps))), scene.solved()]
    alike = groupby(stages, lambda each: (open_tabs(each, True), [getattr(each.view, name) for name in KINDS_OF_PLOT]))
    return [list(group)[-1] for _, group in alike]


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
        shrink = pages.width / _PICTURE.width()
        _write_heading(pages, name, answers)
        for index, scene in enumerate(scenes):
            told = right_answer(scene.goal), scene.answer, *(step.says for step in scene.steps)
            working = " ".join(filter(None, map(lesson_text, told)))
            choices = [pages.lay_out("☐ " + text, 13) for text in lettered_choices(scene.goal)]
            asked = f"{lesson_text(scene.prompt)} {goal_sentence(scene)}".strip()
            lines = 0 if answers or not asked else 1 if choices else 2
            texts = scene.caption, asked, working * answers
            title = pages.lay_out(f"{index + 1}. {lesson_text(scene.title)}", 18, bold=True)
            caption, question, answer = (pages.lay_out(text, 13) for text in texts)
            pictures = _answer_pictures(scene) if answers else [scene.unrevealed()]
            words = sum(prose.height + 4 for prose in (title, caption, question, *choices, answer)) + lines * _RULED
            pages.make_room(shrink * _size_of(pictures[0]).height() + words)
            pages.write(title, LIGHT.foreground)
            pages.write(caption, LIGHT.foreground)
            for shown in pictures:
                if (size := _size_of(shown)).isEmpty():
                    continue
                with (yield from prepared(_picture_of(shown), size)) as still:
                    pages.make_room(shrink * size.height())
                    painter.save()
                    painter.translate(_MARGIN, pages.y)
                    painter.scale(shrink, shrink)
                    still.paint(painter, vector=True)
                    painter.restore()
                pages.y += shrink * size.height() + 4
            pages.write(question, LIGHT.accent)
            for choice in choices:
                pages.write(choice, LIGHT.foreground)
            pages.write(answer, LIGHT.good)
            for _ in range(lines):
                pages.y += _RULED
                pages.rule()
            pages.y += 16
            yield 0.99 * (index + 1) / len(scenes)
    return bytes(buffer.data().data())
