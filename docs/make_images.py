"""Makes the pictures in docs/images from the real window. Needs no display."""

import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.driver import Driver, driving
from gui.export.formats import export_now
from gui.startup import start_application
from gui.state.challenge import hand_in
from gui.state.course import start_practice
from model.data.samples import default_draw, draw_points
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.storage import load
from model.settings import Settings
from resources import lessons

IMAGES = Path(__file__).parent / "images"


def photograph(name: str, document: Document, language: str = "en", presenting: bool = False) -> None:
    with driving(document.scene, presenting) as driver:
        driver.lab.change_document(lambda now: replace(document, identity=now.identity))
        driver.lab.session.mark_saved(driver.lab.session.document, Path("example.logit"), "")
        driver.window.choose_language(language)
        save_window(driver, name)


def photograph_practice(name: str, scene: Scene) -> None:
    """Shows the reply to an attempt that still overfits."""
    with driving(scene) as driver:
        start_practice(driver.lab, "mend_degree", seed=3)
        driver.lab.set(degree=7)
        hand_in(driver.lab, driver.lab.session.document.attempt_on_screen)
        save_window(driver, name)


def save_window(driver: Driver, name: str) -> None:
    driver.window.resize(*((1350, 700) if driver.lab.has_tools else (1280, 720)))
    driver.rest(1)  # a step takes most of a second to play
    driver.settle()
    driver.window.grab().save(str(IMAGES / name))


def main() -> None:
    start_application(headless=True)
    IMAGES.mkdir(exist_ok=True)
    moons, course = draw_points(default_draw("moons")), [load(path) for path in lessons().values()]
    fitted = Document.of([Scene.of(moons, Settings(degree=6, lam=0.1))])
    photograph("window.png", fitted)
    photograph("window-zh.png", fitted, "zh_CN")
    photograph(
        "scores.png",
        Document.of([Scene.of(draw_points(default_draw("cancer")), Settings(lam=1)).with_tab("weights")]),
    )
    photograph_practice("practice.png", fitted.scene)
    photograph("presenting.png", course[1].at(1), presenting=True)
    compared = course[5].at(2)
    photograph("compare.png", compared.with_scene(compared.scene.revealed()), presenting=True)
    descent = Scene.of(moons, Settings(degree=5, lam=0.1, optimizer="momentum", iterations=300))
    export_now(Document.of([descent]), IMAGES / "run.gif", "en", None)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["LOGIT_LAB_HOME"] = home
        main()
