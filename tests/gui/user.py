"""Someone at the window: real mouse and key events in, pixels and words out."""

import re
import time

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QLineEdit

from gui.commandline.opening import opening
from gui.commandline.options import parse
from gui.translation import use_language
from gui.window import open_window

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


def wait_until(condition, seconds=60):
    deadline, wake = time.monotonic() + seconds, QTimer(interval=5)
    wake.start()
    QApplication.processEvents()
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def rgb(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(np.int16)


def bluish(pixel):
    return pixel[2] > pixel[0] + 25


def orangey(pixel):
    return pixel[0] > pixel[2] + 25


class User:
    def __init__(self, window):
        self.window, self.lab = window, window.lab

    @staticmethod
    def launch(arguments, workers):
        options = parse(["--language", "en", *arguments] if "--language" not in arguments else arguments)
        user = User(open_window(opening(options), options, workers))
        user.window.resize(1350, 690)
        user.played_at_launch = user.lab.timeline.position is not None
        if user.played_at_launch:
            user.lab.timeline.seek(None)
        user.activate()
        return user.wait()

    def activate(self):
        if self.dialog is None:
            self.window.activateWindow()
            wait_until(self.window.isActiveWindow)

    def quit(self):
        if self.window is not None:
            while not self.window.close():
                if self.wait().dialog is not None:
                    self.press("Quit anyway")
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.window = None
            use_language("en")

    def wait(self):
        """For all but the map, which few tests need."""
        lab = self.lab

        def ready():
            busy = any(worker.busy for worker in lab.workers.all if worker is not lab.workers.background)
            return not busy and not lab.refresh_due

        for _ in range(2):  # a new page or layout may ask for more
            wait_until(ready)
        return self

    def with_background_work(self):
        """The map and the like then go on all the time, as in the app, and not only during `settle`."""
        self.lab.workers.background.release()
        return self

    def settle(self):
        """For the map and the verdict too."""
        background = self.lab.workers.background
        held = background.held
        background.release()
        for _ in range(2):
            wait_until(lambda: self.lab.settled)
        background.held = held
        return self

    # What is on screen

    page = property(lambda self: self.window.page)
    canvas = property(lambda self: self.page.canvas_panel.canvas)
    scene = property(lambda self: self.lab.scene)
    points = property(lambda self: self.scene.points)
    settings = property(lambda self: self.scene.settings)
    snapshot = property(lambda self: self.lab.snapshot)
    status = property(lambda self: self.page.status.sentence.text)
    equation = property(lambda self: self.page.canvas_panel.equation.text)
    stage = property(lambda self: self.page.stage)
    cost = property(lambda self: self.stage.tab("cost").plot)

    @property
    def tab(self):
        """The open one that is not the canvas."""
        return self.stage.beside.tab if self.stage.large.tab is self.page.canvas_panel else self.stage.large.tab

    @property
    def tiles(self):
        """The scores by name. While the Cost tab is open, J is in its heading."""
        heading = self.stage.tab("cost").heading
        cost = re.search(r"[:：] ?(.+)", heading.text) if heading.isVisible() else None
        tiles = {"cost J" if tile.name == "cost" else tile.name: tile.value for tile in self.stage.readouts.tiles}
        return ({"cost J": cost[1]} if cost else {}) | tiles

    @property
    def notice(self):
        bar = self.page.notice
        return bar.text.text() if bar.isVisible() else ""

    @property
    def dialog(self):
        return next((dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()), None)

    def pixels(self, widget=None):
        return rgb((widget or self.canvas).grab().toImage())

    def colour_at(self, x, y, plot=None):
        at = (plot or self.canvas).frame.pixel(x, y)
        return self.pixels(plot)[int(at.y()), int(at.x())]

    def line_at(self, x, y):
        """Whether a dark line passes within two pixels of this spot of the canvas."""
        at = self.canvas.frame.pixel(x, y).toPoint()
        return self.pixels()[at.y() - 2 : at.y() + 3, at.x() - 2 : at.x() + 3].max(axis=-1).min() < 90

    def find(self, kind, name):
        found = [each for each in self.window.findChildren(kind) if each.isVisible() and each.accessibleName() == name]
        assert found, f"no {name!r} in sight"
        return found[0]

    # What hands do

    def key(self, *keys):
        for key in keys:
            QTest.keySequence(self.window.focusWidget() or self.window, QKeySequence(key))
            self.wait()
        return self

    def press(self, name):
        QTest.mouseClick(self.find(QAbstractButton, name), LEFT)
        return self.wait()

    def command(self, name):
        self.window.commands[name].trigger()
        return self.wait()

    def type(self, name, text):
        field = self.find(QLineEdit, name)
        field.setFocus(Qt.FocusReason.MouseFocusReason)
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        field.insert(text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        return self.wait()

    def choose(self, name, text):
        box = self.find(QComboBox, name)
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findText(text), 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self.activate()
        return self.wait()

    def click(self, x, y, button=LEFT, plot=None):
        plot = plot or self.canvas
        QTest.mouseClick(plot.viewport(), button, PLAIN, plot.frame.pixel(x, y).toPoint())
        return self.wait()

    def hover(self, x, y, plot=None):
        plot = plot or self.canvas
        QTest.mouseMove(plot.viewport(), plot.frame.pixel(x, y).toPoint())
        return self.wait()

    def drag(self, start, end, plot=None, during=lambda: None):
        plot = plot or self.canvas
        start, end = plot.frame.pixel(*start), plot.frame.pixel(*end)
        return self.drag_pixels(plot.viewport(), start, end, during)

    def drag_pixels(self, widget, start, end, during=lambda: None):
        QTest.mousePress(widget, LEFT, PLAIN, start.toPoint())
        for share in (0.25, 0.5, 0.75, 1):
            QTest.mouseMove(widget, (start + (end - start) * share).toPoint())
            self.wait()
            during()
        QTest.mouseRelease(widget, LEFT, PLAIN, end.toPoint())
        return self.wait()

    def scroll(self, x, y, notches):
        at, none = self.canvas.frame.pixel(x, y), Qt.MouseButton.NoButton
        event = QWheelEvent(
            at, at, QPoint(), QPoint(0, 120 * notches), none, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
        )
        QApplication.sendEvent(self.canvas.viewport(), event)
        return self.wait()

    def drop(self, path):
        data, at, copy = QMimeData(), self.canvas.mapTo(self.window, QPoint(100, 100)), Qt.DropAction.CopyAction
        data.setUrls([QUrl.fromLocalFile(str(path))])
        QApplication.sendEvent(self.window.windowHandle(), QDragEnterEvent(at, copy, data, LEFT, PLAIN))
        QApplication.sendEvent(self.window.windowHandle(), QDropEvent(QPointF(at), copy, data, LEFT, PLAIN))
        return self.wait()

    def answer(self):
        QTest.keyClick(self.dialog, Qt.Key.Key_Return)
        self.wait().activate()
        return self

    def drafts(self):
        """Opens the list of unsaved work, and reads the entries that can be chosen."""
        items = self.command("unsaved").dialog.list
        return [item.text() for item in map(items.item, range(items.count())) if item.flags()]

    def add_scene(self, title, caption=""):
        self.key("Ctrl+Shift+N").dialog.title.setText(title)
        self.dialog.caption.setPlainText(caption)
        return self.answer()

    def use_theta(self, text):
        self.key("Ctrl+2")
        return self.type("θ", text)

    def present(self, width=1280, height=720):
        self.key("F5").window.showNormal()
        self.window.resize(width, height)
        self.wait().activate()
        return self.wait()
