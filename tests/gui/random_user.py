"""A seeded user who does anything in any order, and the checks that must hold after each thing."""

import json
import random
import shutil
from dataclasses import replace

import numpy as np
import shiboken6
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QPlainTextEdit, QSlider

from gui.panels.mark_placer import MarkPlacer
from gui.panels.pen import PenSheet
from gui.plots.canvas import Canvas
from gui.plots.plot import Plot
from gui.practice.catalogue import levels
from gui.state.course import start_lesson, start_practice
from gui.state.session import Session
from gui.state.snapshot import Snapshot
from gui.tabs.tab import tabs_for
from gui.widgets.inputs import Dropdown
from gui.work.requests import RUN
from gui.work.worker import Workers
from model.data.points import Points
from model.disk import digest
from model.problem import Problem
from model.scenes.storage import decode, encode, load
from model.training.train import train
from resources import lessons
from tests.gui.user import LEFT, PLAIN, RIGHT, User, wait_until

_TYPED = ["0", "1", "2", "3", "5", "12", "30", "200", "0.001", "0,5", "1e-9", "1e9", "-1", "", "x", "<b>", "nan"]
_THETAS = [
    "-3, 1, 1",
    "0,0,0",
    "-1 + x1^2 + x2^2",
    "1, 2",
    "1e200 x1",
    "x^7",
    "1 2 3 4",
    "θ",
    "5*[-3,1,1]",
    "array([ 1., -2.,  3.])",
    "1.0e+03 * 1 2 3",
]
_TABLES = {
    "plain.txt": "0\t0\t0\n1\t0\t1\n2\t0\t0\n3\t0\t1\n",
    "times.csv": "".join(f"{1.7e9 + n},{n % 5},{n % 3}\n" for n in range(24)),
    "curve.csv": "year;y\n" + "".join(f"{2000 + n};{n**3},5\n" for n in range(14)),
    "wide.csv": "id,a,b,<i>c</i>,kind\n"
    + "".join(f"{n},{n % 7},{'xyz'[n % 3]},{n * n % 11},{'ab'[n % 2]}\n" for n in range(30)),
    "hours.csv": "hours,result\n" + "".join(f"{n / 2},{('fail', 'pass')[n + n % 4 > 11]}\n" for n in range(20)),
    "grades.csv": "hours,grade\n" + "".join(f"{n / 2},{'cba'[(n + n % 4) // 10]}\n" for n in range(26)),
    "three.csv": "a,b,c,colour,kind\n"
    + "".join(f"{n % 7}.5,{n * n % 11}.1,{n % 5}.2,{'rg'[n // 4 % 2]},{'uvw'[n % 3]}\n" for n in range(36)),
    "prices.csv": "size,rooms,town,price\n"
    + "".join(f"{50 + n * n % 37},{n % 4},{'pq'[n % 2]},{100 + n * n % 37 + n / 7:.2f}\n" for n in range(30)),
    "words.csv": "sky,wind,day,play\n"
    + "".join(f"{'abc'[n % 3]},{'de'[n % 2]},{'fg'[n // 5 % 2]},{('no', 'yes')[n % 7 < 3]}\n" for n in range(30)),
    "groups.csv": "dose,<b>group,result\n"
    + "".join(f"{n / 3:.1f},{'pqr'[n % 3]},{('ill', 'well')[n + 4 * (n % 5) > 24]}\n" for n in range(36)),
    "same.csv": "1,1,a\n1,1,b\n",
    "broken.logit": "{",
}


class RandomUser:
    def __init__(self, user, seed, folder):
        self.user, self.lab, self.folder = user.with_background_work(), user.lab, folder
        self.random = random.Random(seed)
        self.log = []
        self._fresh = None
        self._files = {}  # the bytes of each saved file
        self._dropped = []  # the user's own points that left the screen in one piece
        for name, text in _TABLES.items():
            (folder / name).write_text(text)

    def act(self):
        moves = {
            self.command: 26, self.click_a_plot: 16, self.drag_on_a_plot: 12, self.type_a_value: 12, self.choose: 9,
            self.press_a_button: 12, self.slide: 6, self.scroll: 2, self.load: 4, self.play: 3, self.resize: 0.5,
            self.save: 2, self.change_a_file_elsewhere: 0.5, self.relaunch: 0.5, self.change_the_picture: 4,
            self.click_through: 5, self.be_the_optimizer: 4, self.enlarge: 2, self.write_a_run: 1.5, self.tick_a_row: 1,
            self.start_and_stop_a_slow_map: 0.1, self.add_a_step: 2, self.add_a_mark: 2, self.use_softmax: 2,
            self.show_odds: 2, self.sketch: 1,
            self.practise: 1, self.hand_in: 3, self.go_back_to_work: 1.5,
        }  # fmt: skip
        move = self.random.choices(list(moves), list(moves.values()))[0]
        session = self.lab.session
        before, in_lesson = session.document, session.in_lesson
        self._saved_before, self._aimed = session.saved, (session.saved.path, session.saved.digest)
        self.log = [*self.log[-8:], move.__name__]
        self.log[-1] = (move.__name__, move())
        self.user.wait()
        if self.user.dialog is not None:
            self.answer_dialog()
        if placer := self.user.window.findChild(MarkPlacer):
            self.place_the_mark(placer)
        self.user.activate()
        wait_until(lambda: not self.lab.timeline.transition.running)
        self.user.wait()
        self.check_fit()
        self.check_picture()
        self.check_files(before)
        if move == self.relaunch:
            return
        if self.lab.session.in_lesson and self.lab.session.document.identity != before.identity:
            moved_on = self.log[-1][1] in ("next", "previous", "another") or str(self.log[-1][1]).startswith("language")
            self.log[-1] = (self.log[-1][0], "lesson") if moved_on else self.log[-1]
        single_edit = move != self.drag_on_a_plot and not {"undo", "redo"} & {str(self.log[-1][1]).lower()}
        if not single_edit and move != self.drag_on_a_plot:
            self._dropped.clear()  # undo can bring them back, and they may then be changed
        if single_edit and session.in_lesson == in_lesson and self.log[-1][1] != "lesson":
            self.check_undo(before)
            self.note_dropped_points(before)
            self.check_prepared_scenes(before)
        self.check_reopening()

    def _any(self, kind):
        found = [each for each in self.user.page.findChildren(kind) if each.isVisible() and each.isEnabled()]
        return self.random.choice(found) if found else None

    def _spot(self, widget):
        return QPointF(self.random.uniform(0, widget.width()), self.random.uniform(0, widget.height()))

    def command(self):
        commands = self.user.window.commands
        name = self.random.choice([name for name, command in commands.table.items() if command.run and name != "quit"])
        slow = name.startswith(("export", "theme", "language", "present", "copy_picture"))
        if not slow or self.random.random() < 0.15:
            commands[name].trigger()
        return name

    def show_odds(self):
        """These commands apply to few data sets, so they would seldom be picked among all."""
        names = "vertical_odds vertical_log_odds band point_probabilities curves intervals odds_ratios calibration"
        self.user.window.commands[name := self.random.choice(names.split())].trigger()
        return name

    def sketch(self):
        if self.lab.presenting and self.user.command("pen") and (sheet := self._any(PenSheet)):
            self.user.drag_pixels(sheet, self._spot(sheet), self._spot(sheet))

    def click_a_plot(self):
        if (plot := self._any(Plot)) is None:
            return None
        QTest.mouseClick(plot.viewport(), self.random.choice([LEFT, LEFT, RIGHT]), PLAIN, self._spot(plot).toPoint())
        return plot.accessibleName()

    def drag_on_a_plot(self):
        plot, points = self._any(Plot), self.user.points
        if plot is None:
            return None
        start = self._spot(plot)
        if plot is self.user.canvas and len(points) and self.user.snapshot.run and self.random.random() < 0.6:
            start = plot.inside(plot.frame.pixel(*self.random.choice(plot.places(points))))
        QTest.mousePress(plot.viewport(), LEFT, PLAIN, start.toPoint())
        for _ in range(3):  # without waiting, so that answers arrive out of date
            QTest.mouseMove(plot.viewport(), (at := self._spot(plot)).toPoint())
        QTest.mouseRelease(plot.viewport(), LEFT, PLAIN, at.toPoint())
        return plot.accessibleName()

    def type_a_value(self):
        if field := self._any(QLineEdit):
            text = self.random.choice(_THETAS if field.accessibleName() == "θ" else _TYPED)
            self.user.type(field.accessibleName(), text)
            QTest.keyClick(field, Qt.Key.Key_Escape)
            return field.accessibleName(), text
        return None

    def choose(self):
        box = self._any(QComboBox)
        if box is not None and box.count():
            self.user.choose(box.accessibleName(), text := box.itemText(self.random.randrange(box.count())))
            return text
        return None

    def press_a_button(self):
        button = self._any(QAbstractButton)
        action = getattr(button, "defaultAction", lambda: None)()
        name = next((name for name, each in self.user.window.commands.actions.items() if each is action), button.text())
        too_long = (self.user.settings.iterations or 0) >= 10_000
        if not (action and action.menu()) and not too_long and (name != "present" or self.random.random() < 0.3):
            QTest.mouseClick(button, LEFT)
        return name

    def slide(self):
        if slider := self._any(QSlider):
            QTest.mouseClick(slider, LEFT, PLAIN, self._spot(slider).toPoint())
            return slider.accessibleName()
        return None

    def scroll(self):
        self.user.scroll(
            *self.user.canvas.frame.data(self._spot(self.user.canvas)), self.random.choice([-30, -2, 2, 30])
        )

    def load(self):
        if self.random.random() < 0.3:
            start_lesson(self.lab, self.random.randrange(len(lessons())))
            return "lesson"
        self.user.drop(
            path := self.random.choice([*(self.folder / name for name in _TABLES), self.folder / "out0.logit"])
        )
        return "lesson" if path.suffix == ".logit" else path.name

    def change_the_picture(self):
        """The commands that wide data needs, and a click on a point, which a random spot seldom hits."""
        name = self.random.choice(["slice", "slice", "scores", "least_squares", "frame", "point"])
        canvas, points = self.user.canvas, self.user.points
        if name != "point":
            self.user.window.commands[name].trigger()
        elif len(points) and self.user.snapshot.run and canvas.isVisible():
            at = canvas.inside(canvas.frame.pixel(*self.random.choice(canvas.places(points))))
            QTest.mouseClick(canvas.viewport(), LEFT, PLAIN, at.toPoint())
        return name

    def use_softmax(self):
        """Random choices seldom come to three classes and then to this setting."""
        if len(self.user.points.present) < 3:
            self.user.drop(path := self.folder / self.random.choice(["times.csv", "grades.csv", "three.csv"]))
            return path.name
        self.lab.set(multiclass="softmax")
        return "softmax"

    def click_through(self):
        self.user.window.commands[name := self.random.choice(["next", "next", "next", "previous"])].trigger()
        return name

    def practise(self):
        kind = self.random.choice([kind for kinds in levels().values() for kind in kinds])
        start_practice(self.lab, kind, self.random.randrange(1000))
        return "lesson"

    def hand_in(self):
        if self.lab.studying and self.lab.scene.goal:
            task = self.user.page.panel.task
            task.guess.setText(self.random.choice(_TYPED))
            if task.options:
                QTest.mouseClick(self.random.choice(task.options), LEFT)
            self.user.window.commands["check"].trigger()
        return "check"

    def go_back_to_work(self):
        """The student's view has few controls, so too long a stay there would test little."""
        self.user.window.commands[name := self.random.choice(["editor", "leave_lesson"])].trigger()
        return name

    def add_a_step(self):
        self.user.window.commands["add_step"].trigger()
        return "add_step"

    def add_a_mark(self):
        self.user.window.commands["add_mark"].trigger()
        return "add_mark"

    def place_the_mark(self, placer):
        start, end = (self._spot(placer).toPoint() for _ in range(2))
        QTest.mousePress(placer, LEFT, PLAIN, start)
        self.user.wait()
        if shiboken6.isValid(placer):  # a press on a mark removes it, and that is all
            QTest.mouseMove(placer, end)
            QTest.mouseRelease(placer, LEFT, PLAIN, end)
        else:
            QTest.mouseRelease(self.user.window, LEFT, PLAIN, end)
        self.user.wait()
        if shiboken6.isValid(placer):
            QTest.keyClicks(placer.field, self.random.choice(["", "<b>x</b>", "a long label " * 9]))
            placer.close()
        self.user.wait()

    def be_the_optimizer(self):
        """A handle is small, and a random spot seldom hits it."""
        canvas = self.user.canvas
        if not self.user.settings.by_hand:
            self.user.window.commands["by_hand"].trigger()
        elif canvas.isVisible() and (line := canvas.hand_line()):
            x, y = self.random.choice(line.ends)
            start = QPointF(canvas.frame.area.left() + x, canvas.frame.area.bottom() - y)
            self.user.drag_pixels(canvas.viewport(), start, self._spot(canvas))

    def enlarge(self):
        name = self.random.choice(tabs_for(self.lab.scene))
        self.lab.look(lambda scene: scene.with_large(name))
        return name

    def write_a_run(self):
        """Ours, or a wrong, exploded or half-written one."""
        run, path = self._fresh and self._fresh[1], self.folder / "run.csv"
        if run:
            rows = np.array([run.fit_at(index).weights.ravel() for index in range(min(run.iterations, 20) + 1)])
            with np.errstate(all="ignore"):
                rows[-1] *= self.random.choice([1, 1, -1, np.nan, 1e300])
            text = "\n".join(",".join(f"{weight:.6g}" for weight in row) for row in rows) + "\n"
            header = ",".join(f"theta{index}" for index in range(rows.shape[1])) + "\n"
            self.user.window.opener.run_file.watch(None)  # a reload would come in the middle of another action
            path.write_text(header + text[: self.random.choice([None, None, -5])])
            self.user.drop(path)

    def start_and_stop_a_slow_map(self):
        """On data so large that its map waits to be asked for. It does not stay, since every check would be slow."""
        x = np.random.default_rng(self.random.randrange(100)).normal(size=(50_000, 3))
        self.user.command("new").lab.load(Points.create("classify", x[:, :2], x.sum(axis=1) > 0))
        self.user.command("tab_fit")
        wait_until(self.user.window.commands["fit_all"].isEnabled)
        assert self.user.command("fit_all").lab.slow_map.running
        assert not self.user.command(self.random.choice(["fit_stop", "new"])).lab.slow_map.running
        self.user.command("new")
        return "lesson"

    def tick_a_row(self):
        if rows := self._any(QAbstractItemView):
            QTest.mouseClick(rows.viewport(), LEFT, PLAIN, self._spot(rows.viewport()).toPoint())

    def play(self):
        """Leaves it playing, so that the next action comes in mid-run."""
        self.lab.timeline.replay()
        wait_until(lambda: self.lab.timeline.position != 0)

    def resize(self):
        if not self.lab.presenting:
            self.user.window.resize(self.random.randint(860, 1400), self.random.randint(420, 800))

    def save(self):
        self.user.window.commands["save"].trigger()
        return "save"

    def change_a_file_elsewhere(self):
        if (path := self.lab.session.saved.path) is not None:
            shutil.copy(self.random.choice(list(lessons().values())), path)
            self._files[path] = path.read_bytes()

    def relaunch(self):
        """After a quit, the screen comes back, and all the points that were dropped are in some file."""
        scenes = encode(self.lab.session.document.kept()), self.lab.session.saved
        unsaved = self.lab.session.current.unsaved
        open_work = self.lab.session.open_documents
        changed_elsewhere = scenes[1].path and digest(scenes[1].path.read_bytes()) != scenes[1].digest
        self.lab.timeline.stop()
        self.user.quit()
        for part in (self.lab, self.lab.timeline, self.lab.results, self.lab.notices, *self.lab.workers.all):
            part.deleteLater()  # a real launch is a new process. Here their connections would keep the old window alive
        kept = [load(path) for path in self.folder.rglob("*.logit") if path.name != "broken.logit"]
        sets = [
            points for each in kept for scene in each.scenes + each.explored for points in (scene.points, scene.shelved)
        ]
        on_disk = {points.x.tobytes() for points in sets if points is not None}
        assert all(points in on_disk for points in self._dropped)
        self._dropped.clear()
        self.user.window = User.launch([], Workers()).window
        self.user.lab = self.lab = self.user.window.lab
        if unsaved or not changed_elsewhere:
            assert json.loads(encode(self.lab.session.document.kept())) == json.loads(scenes[0])
            assert self.lab.session.saved.path == scenes[1].path
        assert len(self.lab.session.open_documents) == len(open_work)

    def answer_dialog(self):
        dialog = self.user.dialog
        if hasattr(dialog, "list"):
            self.log[-1] = ("reopened", "lesson")
            self._dropped.clear()  # reopened work goes on in the same draft
        for box in dialog.findChildren(QComboBox):
            if self.random.random() < 0.3 and box.count():
                box.setCurrentIndex(self.random.randrange(box.count()))
        for field in dialog.findChildren(QLineEdit):
            field.setText(self.random.choice(["", "1", "R&D", "<b>x</b>", "是"]))
        for field in dialog.findChildren(QPlainTextEdit):
            field.setPlainText(self.random.choice(["", "<b>x</b>", "x^2", r"\frac{1}{2}", r"\nosuch", "是"]))
        for box in dialog.findChildren(Dropdown):
            if box.isVisible() and box.currentIndex() >= 0:
                box.activated.emit(box.currentIndex())
        dialog.accept()
        if self.user.wait().dialog is not None:
            self.user.dialog.reject()
            self.user.wait()

    # The checks

    def check_fit(self):
        snapshot, experiment = self.lab.snapshot.unhidden, self.lab.scene.experiment
        if self._fresh is None or self._fresh[0] != experiment:
            try:
                self._fresh = experiment, train(experiment), None
            except Problem as problem:
                self._fresh = experiment, None, problem.cause
        _, run, cause = self._fresh
        assert snapshot.scene.experiment == snapshot.trained == experiment
        for answer in snapshot.answers.values():
            assert answer.problem is None or answer.problem.cause.name != "UNEXPECTED", answer.problem.details
        if not self.lab.scene.view.shows("model"):
            assert self.lab.snapshot.run is None and "%" not in self.user.stage.readouts.accessibleName()
        if run is None:
            assert snapshot.answer(RUN).problem.cause is cause
        else:
            assert snapshot.run.status == run.status
            assert np.array_equal(snapshot.run.frames.theta, run.frames.theta)
            assert "nan" not in (self.user.equation + self.user.status).lower().replace("“nan”", "")

    def check_picture(self):
        """Against a new canvas with a fresh fit, which has no caches and has seen no earlier state."""
        snapshot, shown = self.lab.snapshot, self.user.canvas
        if not shown.isVisible() or snapshot.view.fan or self.lab.tool != "place" or shown.hasFocus():
            return
        answers = dict(snapshot.answers) | {RUN: replace(snapshot.answer(RUN), value=self._fresh[1])}
        fresh = Canvas(shown.theme, Snapshot(snapshot.scene, answers, snapshot.playing_at, snapshot.pointed))
        fresh.marks_batch, fresh.names_grip, fresh.hand_line = shown.marks_batch, shown.names_grip, shown.hand_line
        fresh.lists_held, fresh.picks_case = shown.lists_held, shown.picks_case
        fresh.resize(shown.size())
        if snapshot.run and snapshot.run.status != "converged":
            fresh.grab()  # from the second paint on, a dashed line is a stored picture, with its dashes shifted
        differing = np.abs(self.user.pixels(fresh) - self.user.pixels(shown)).max(axis=-1) > 60
        if differing.sum() >= 50:
            for name, canvas in (("fresh", fresh), ("shown", shown)):
                canvas.grab().save(str(self.folder / f"{name}.png"))
        shiboken6.delete(fresh)
        assert differing.sum() < 50, f"see the two pictures in {self.folder}"

    def check_files(self, before):
        """Only a save changes a file. A plain Save writes only the file in the title, if that is as it was."""
        asked = str(self.log[-1][1])
        for path in self.folder.glob("out*.logit"):
            old, self._files[path] = self._files.get(path), path.read_bytes()
            if old not in (None, self._files[path]) and asked not in ("Replace it", "替换"):
                assert "sav" in asked.lower() or "存" in asked
                assert self._aimed == (path, digest(old))

    def note_dropped_points(self, before):
        session, old = self.lab.session, before.scene.points
        by_hand = self.log[-1][0] in ("click_a_plot", "drag_on_a_plot", "change_the_picture") or "class" in str(
            self.log[-1][1]
        )
        now = {points for scene in session.document.state for points in (scene.points, scene.shelved)}
        in_a_file = any(old in (scene.points, scene.shelved) for scene in self._saved_before.content)
        by_hand |= before.scene.goal is not None and before.within_goal  # an attempt, and not work to keep
        if old and old.edited and not by_hand and not in_a_file and not any(each and each.x is old.x for each in now):
            self._dropped.append(old.x.tobytes())

    def check_prepared_scenes(self, before):
        after, asked = self.lab.session.document, str(self.log[-1][1])
        authoring = ("scene", "add_step", "caption", "control_", "earlier", "later", "new", "Keep", "保留")
        if before.prepared and not any(word in asked for word in authoring):
            assert "solution" in asked or after.without_attempts().scenes == before.without_attempts().scenes

    def check_undo(self, before):
        session = self.lab.session
        after = session.document
        # Undo takes back neither a step nor an attempt.
        reached = [[(scene.step, len(scene.attempts)) for scene in each.explored] for each in (before, after)]
        stepped = reached[0] != reached[1]
        if after.state != before.state and not stepped and self.random.random() < 0.3:
            self.lab.perform(Session.undo)
            assert session.document.state == before.state
            self.lab.perform(Session.redo)
            assert session.document.state == after.state
            self.user.wait()

    def check_reopening(self):
        document = self.lab.session.document.kept()
        saved = encode(document)
        again = decode(saved.decode())
        file = json.loads(saved)
        shown = {scene[key] for scene in file["scenes"] for key in ("points", "test")} - {None}
        assert shown == set(range(len(file["point_sets"]))) and not file.keys() & {"explored", "draft"}
        assert json.loads(encode(again)) == file
        opening = document.scenes[document.index]
        assert (again.scene.settings, again.scene.view, again.scene.pins) == (
            opening.settings,
            opening.view,
            opening.pins,
        )
        assert np.array_equal(again.scene.points.x, document.scene.points.x)
        assert np.array_equal(again.scene.points.target, document.scene.points.target)
