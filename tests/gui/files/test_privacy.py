"""A file that is saved or exported holds only data that its scenes show, and all that is stored can be forgotten."""

import json
import os
import random
import re
import shutil
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel

from gui.export.formats import HANDOUTS, KINDS, export
from gui.files.stored_work import MAX_DRAFTS
from gui.state.course import start_lesson
from model.jobs import last
from model.problem import Problem
from model.scenes.storage import load
from tests.gui.user import wait_until

FIXTURES = Path(__file__).parents[2] / "fixtures"
# In the private table's values, names, categories, classes and file name. Its values lie close together, so the mark
# is also in whatever is derived from them, such as a mean or the edge of a picture.
MARK = re.compile(rb"secret|(?<![\d.])77712\d\d\b", re.IGNORECASE)


def private_table(folder, task="classify", wide=False, name="secret.csv"):
    lines = ["secret_pay,age" + ",secret_town" * wide + ",class"]
    for n in range(30):
        target = f"secret_{'ab'[n % 3 > 0]}" if task == "classify" else f"{7771200 + n * n % 89}.{n + 11}"
        lines += [f"{7771200 + n * 37 % 97}.5,{20 + n * 7 % 40}" + f",secret_{'pq'[n // 4 % 2]}" * wide + f",{target}"]
    (folder / name).write_text("\n".join(lines).replace(",class", ",class" if task == "classify" else ",secret_y"))
    return folder / name


def public_table(folder):
    (folder / "prices.csv").write_text("size,price\n" + "".join(f"{n}.5,{n * n / 7:.2f}\n" for n in range(30)))
    return folder / "prices.csv"


def opened(user, path):
    return user.answer() if user.drop(path).dialog else user


def marked(path):
    """Looks inside the compressed parts of a PDF too."""
    parts = [path.read_bytes()]
    for stream in re.findall(rb"stream\r?\n(.*?)endstream", parts[0], re.DOTALL):
        with suppress(zlib.error):
            parts.append(zlib.decompress(stream))
    return any(MARK.search(part.replace(b"\0", b"")) for part in parts)


def marked_exports(user, folder, kinds):
    for kind in kinds:
        with suppress(Problem):  # such as a script with no points to train on
            last(export(user.lab.session.document, folder / f"export.{kind}", kind, None))
            if marked(folder / f"export.{kind}"):
                yield kind


TEXTS = ("logit", "csv", "history", "py", "exercise")


def test_no_save_or_export_holds_the_table_of_an_earlier_sitting(launch, tmp_path, save_dialog):
    user = opened(launch(), private_table(tmp_path))
    assert [*marked_exports(user, tmp_path, ["logit", "csv", "py", "exercise"])] == ["logit", "csv", "py", "exercise"]
    user.quit()
    path = save_dialog(tmp_path / "mine.logit")
    user = opened(launch(), public_table(tmp_path)).key("Ctrl+Shift+S")
    assert not marked(path) and "without the other task’s points" in user.notice
    assert user.window.windowTitle() == "mine.logit – Logit Lab"
    assert not [*marked_exports(user, tmp_path, {*KINDS, *HANDOUTS, *TEXTS})]
    assert user.command("classify").points.origin.name == "secret.csv"


@pytest.mark.parametrize("seed", range(12))
def test_nothing_that_was_done_with_a_private_table_outlasts_it(user, tmp_path, seed):
    chance = random.Random(seed)
    task = chance.choice(["classify", "regress"])
    wide = chance.random() < 0.5
    opened(user, private_table(tmp_path, task, wide))
    row = tuple(user.points.x[3].tolist())
    moves = [
        lambda: user.window.opener.open_test_data(private_table(tmp_path, task, wide, "secret test.csv")),
        lambda: user.lab.look(lambda scene: scene.with_case(row).with_view(slice_at=row)),
        lambda: user.lab.set(degree=3),
        lambda: user.add_scene("One").command("delete_scene"),
        lambda: user.command("by_hand").command("pin").command("hand_over"),
        lambda: user.command("pin"),
        lambda: user.command("zoom_in"),
        lambda: user.command("regress").command("classify").command(task),
    ]
    for move in chance.sample(moves, 5):
        move()
        user.wait()
    leaving = chance.choice(["table", "sample", "task"])
    if leaving == "table":
        opened(user, public_table(tmp_path))
    else:
        user.command("testset" if leaving == "sample" else "regress" if task == "classify" else "classify")
    assert not [*marked_exports(user, tmp_path, TEXTS)]


def test_own_points_that_a_save_leaves_out_stay_in_a_draft(launch, tmp_path, save_dialog):
    save_dialog(tmp_path / "mine.logit")
    launch().click(0, -2.5).command("regress").key("Ctrl+S").quit()
    user = launch().key("Ctrl+N")
    assert len(user.drafts()) == 1
    assert len(user.answer().command("classify").points) == 101


def test_the_other_task_is_never_saved_over_the_file_of_the_first(user, tmp_path, save_dialog):
    first = save_dialog(tmp_path / "first.logit")
    opened(user, private_table(tmp_path)).key("Ctrl+S")
    second = save_dialog(tmp_path / "second.logit")
    user.command("regress").key("Ctrl+S")
    assert (marked(first), marked(second)) == (True, False)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_old_file_opens_with_its_shelved_points(launch, version):
    path = FIXTURES / f"version{version}.logit"
    file = json.loads(path.read_text(encoding="utf-8"))
    rows = file["point_sets"][file["scenes"][0]["shelved"]]["rows"]
    assert launch(path, "--scene", 1).command("regress").points.y.tolist() == [row[1] for row in rows]


def test_the_copy_of_the_last_picture_is_listed_and_can_be_discarded(launch, tmp_path, home):
    opened(launch(), private_table(tmp_path)).quit()
    user = launch()
    assert user.drafts() == [] and re.match("secret.csv.*Open now", user.dialog.list.item(0).text(), re.DOTALL)
    user.quit()
    user = launch("--sample", "moons")
    (copy,) = user.drafts()
    assert copy.startswith("secret.csv") and "copy of the last picture" in copy
    user.press("Discard…").press("Discard")
    assert not any(map(marked, home.glob("unsaved/*")))


def test_the_copy_of_an_earlier_release_is_reopened_and_then_replaced(launch, home):
    (home / "unsaved").mkdir(parents=True)
    old = Path(shutil.copy(FIXTURES / "version3.logit", home / "unsaved" / "last"))
    (home / "preferences.ini").write_text(f"[General]\nlast={old.as_posix()}\n")
    user = launch("--sample", "moons")
    assert len(user.drafts()) == 1
    assert user.answer().scene.title == "Every new field" and not old.exists()


def test_forgetting_leaves_nothing_anywhere(launch, tmp_path, home, save_dialog):
    mine = save_dialog(tmp_path / "secret.logit")
    opened(launch(), private_table(tmp_path)).key("Ctrl+S", "K", "Ctrl+N").quit()
    (home / "unsaved" / ".cut short.tmp").write_text("secret")
    user = opened(launch(), private_table(tmp_path)).key("K")
    start_lesson(user.lab, 0)
    user.command("forget")
    user.press("Forget everything").activate()
    assert user.notice == "Everything is forgotten."
    assert not any(marked(path) for path in home.rglob("*") if path.is_file())
    assert len(user.key("Ctrl+Z").points) == 100 and not user.lab.session.in_lesson
    user.quit()
    assert not any(marked(path) for path in home.rglob("*") if path.is_file())
    assert marked(mine)


def test_forgetting_spares_and_names_another_window(launch, home):
    launch().click(0, -2.5)
    wait_until(lambda: list(home.glob("unsaved/*.logit")))
    assert "another window" in launch().command("forget").press("Forget everything").notice
    assert [len(load(path).scene.points) for path in home.glob("unsaved/*.logit")] == [101]


def test_drafts_above_the_limit_go_only_when_the_user_agrees(launch, home):
    (home / "unsaved").mkdir(parents=True)
    for number in range(MAX_DRAFTS + 1):
        os.utime(shutil.copy(FIXTURES / "version3.logit", home / "unsaved" / f"{number}.logit"), (0, 1e9 + number))
    launch().quit()
    user = launch()
    assert "101 drafts, and the limit is 100" in user.notice
    assert "51 oldest" in user.press("Discard the oldest…").dialog.findChild(QLabel).text()
    user.press("Discard")
    assert sorted(int(path.stem) for path in home.glob("unsaved/*.logit")) == [*range(51, 101)]


@pytest.mark.parametrize(("answer", "holds_it"), [("No, save what is on screen", False), ("Yes, save it", True)])
def test_a_table_that_has_left_the_screen_is_saved_only_on_purpose(launch, tmp_path, save_dialog, answer, holds_it):
    user = opened(launch(), private_table(tmp_path)).add_scene("Pay")
    path = save_dialog(tmp_path / "class.logit")
    opened(user, public_table(tmp_path)).key("Ctrl+Shift+S")
    assert "“secret.csv”" in user.dialog.findChild(QLabel).text() and not path.exists()
    user.press(answer)
    assert marked(path) == holds_it and load(path).scenes[0].title == "Pay"
    user.quit()
    assert holds_it or any("secret.csv" in entry for entry in launch().drafts())  # the scene as it was is not lost


def test_a_draft_names_the_table_that_it_holds_out_of_sight(launch, tmp_path):
    user = opened(opened(launch(), private_table(tmp_path)), public_table(tmp_path))
    user.key("K").quit()
    user = launch().command("new")
    assert any(entry.startswith("prices.csv · Holds secret.csv") for entry in user.drafts())
