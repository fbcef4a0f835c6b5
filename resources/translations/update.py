"""Brings each .ts file up to date with the English, and compiles it. See docs/translating.md."""

import json
import shutil
import subprocess
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from gui.words.language import LANGUAGES, LESSONS
from model.scenes import storage
from resources import FOLDER, lessons

CATALOGUES = [FOLDER / "translations" / f"{language}.ts" for language in LANGUAGES if language != "en"]
# The texts of Qt's own dialogs that its catalogue leaves in English.
MISSING_FROM_QT = (("QFileDialog", "&Look in:"), ("QFileDialog", "Files of &type:"))


def interface_files() -> list[Path]:
    """One by one: given a folder, lupdate passes over Python files."""
    return sorted((FOLDER.parent / "gui").rglob("*.py"))


def lesson_texts() -> list[str]:
    texts = []
    for name, path in lessons().items():
        texts.append(name)
        for scene in storage.load(path).scenes:
            texts += filter(None, (scene.title, scene.caption, scene.prompt, scene.answer))
            texts += filter(None, (step.says for step in scene.steps))
            stages = map(scene.at_step, range(len(scene.steps) + 1))
            texts += filter(None, (mark.text for stage in stages for mark in stage.view.marks))
            texts += filter(None, scene.goal.words if scene.goal else ())
    return texts


def extract(catalogue: Path) -> None:
    """Adds new English texts as unfinished, and drops those that are gone."""
    calls = (
        f'QCoreApplication.translate("{context}", {json.dumps(text, ensure_ascii=False)})\n'
        for context, text in (*((LESSONS, text) for text in lesson_texts()), *MISSING_FROM_QT)
    )
    with TemporaryDirectory() as folder:
        source = Path(folder) / "lessons.py"  # lupdate reads only source code
        source.write_text("".join(calls), encoding="utf-8")
        options = ("-locations", "none", "-no-obsolete", "-source-language", "en", "-target-language", catalogue.stem)
        _run("pyside6-lupdate", *options, *interface_files(), source, "-ts", catalogue)


def release(catalogue: Path) -> None:
    """Writes the .qm file that the app loads."""
    _run("pyside6-lrelease", "-nounfinished", catalogue, "-qm", catalogue.with_suffix(".qm"))


def _run(tool: str, *arguments: str | Path) -> None:
    # The environment need not be activated, so its scripts may not be on the PATH.
    subprocess.run([shutil.which(tool, path=sysconfig.get_path("scripts")) or tool, *arguments], check=True)


def main() -> None:
    for catalogue in CATALOGUES:
        extract(catalogue)
        release(catalogue)


if __name__ == "__main__":
    main()
