"""Writes a scene to a file, by kind. Nothing is written until all of it is ready."""

from pathlib import Path

from gui.causes import AppCause
from gui.startup import start_application
from model.disk import write_whole
from model.jobs import Job, last
from model.problem import Problem
from model.scenes.document import Document
from model.training.train import train

PICTURES = ("png", "pdf", "gif")
KINDS = (*PICTURES, "csv", "py", "logit")  # by extension; the window also offers "history"
HANDOUTS = ("questions", "answers")


def export(
    document: Document, path: Path, kind: str, language: str | None, keep: bool = False, title: str = ""
) -> Job[float]:
    """Yields the share that is done. With `keep`, what is on screen becomes the scene. Each kind imports only what
    it needs."""
    if kind in (*PICTURES, *HANDOUTS):
        start_application(headless=True)
        from gui.translation import system_language, use_language
        from gui.words.scenes import with_answer_marked

        use_language(language or system_language())
        document = document.with_scene(with_answer_marked(document.scene, document))
    document = document.kept() if keep else document
    scene = document.scene
    if kind in PICTURES:
        from gui.export.pictures import picture

        content = yield from picture(scene, kind)
    elif kind in HANDOUTS:
        from gui.export.handout import handout

        content = yield from handout(document.scenes, kind == "answers", title or path.stem)
    elif kind == "logit":
        from model.scenes.storage import encode

        content = encode(document)
    elif kind in ("py", "exercise"):
        from model.export.exercise import exercise_script
        from model.export.script import python_script

        content = (python_script if kind == "py" else exercise_script)(scene.experiment).encode()
    else:
        from model.export.history import history_csv
        from model.export.table import points_csv

        text = points_csv(scene.points) if kind == "csv" else history_csv(scene.experiment, train(scene.experiment))
        content = text.encode("utf-8-sig")  # without the mark, Excel garbles any name that is not ASCII
    write_whole(path, content)
    yield 1.0


def export_now(
    document: Document, path: Path, language: str | None, source: Path | None, variant: str | None = None
) -> None:
    kind = path.suffix.lower().removeprefix(".")
    if kind not in KINDS:
        raise Problem(AppCause.UNKNOWN_EXPORT, name=path.name, known=", ".join(f".{each}" for each in KINDS))
    if source is not None and path.exists() and path.samefile(source):
        raise Problem(AppCause.WOULD_OVERWRITE_INPUT, name=path.name)
    title = source.stem.replace("_", " ") if source else ""
    last(export(document, path, variant or kind, language, keep=True, title=title))  # with the options that were given
