"""Turns the options into the document that they describe."""

from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path

from gui.causes import AppCause
from gui.commandline.options import is_scene_file, settings_given
from model.data.points import Points, Task
from model.data.samples import SAMPLES, default_draw, draw_points
from model.opening import Loaded, Source, load_points, load_points_like
from model.optimizers import OPTIMIZERS
from model.problem import Problem
from model.scenes.document import Document
from model.scenes.scene import FIRST_SAMPLE, Scene
from model.settings import Settings
from model.training.setup import TrainingCause


@dataclass(frozen=True)
class Opening:
    document: Document
    table: Loaded | None = None


def opening(options: Namespace) -> Opening:
    given = settings_given(options)
    settings = Settings(**given)
    tasks = OPTIMIZERS[settings.optimizer].tasks
    task: Task | None = options.task or (tasks[0] if len(tasks) == 1 and not options.file else None)
    if is_scene_file(options.file):
        from model.scenes.storage import load

        document = load(options.file)
        document = document if options.scene is None else document.at(options.scene - 1)
        scene = document.scene.with_task(task or document.scene.points.task)
        if given:
            scene = scene.with_experiment(scene.experiment.with_settings(**given))
        result = Opening(document.with_scene(scene))
    elif options.file:
        columns = tuple(options.x), options.y, task, options.pca, tuple(options.nominal)
        table = load_points(Source(options.file, *columns, options.header, options.encoding))
        points = table.points
        if isinstance(points, Problem):
            if options.json or options.export or options.x or options.y:
                raise points
            points = draw_points(default_draw(FIRST_SAMPLE[tasks[0]], settings.seed))  # behind the column chooser
        result = Opening(Document.of([Scene.of(points, settings)]), table)
    else:
        name = options.sample or FIRST_SAMPLE[task or "classify"]
        if options.task not in (None, SAMPLES[name].task):
            raise Problem(AppCause.SAMPLE_OF_OTHER_TASK, name=name, task=SAMPLES[name].task)
        result = Opening(Document.of([Scene.of(draw_points(default_draw(name, settings.seed)), settings)]))
    scene = result.document.scene
    if scene.points.task not in OPTIMIZERS[scene.settings.optimizer].tasks:
        raise Problem(TrainingCause.WRONG_TASK)
    return result


def load_test_data(path: Path, training: Points, table: Loaded | None) -> Points:
    """What the user settled about the training table's header and encoding holds for the test file too."""
    source = Source(path, header=table.source.header, encoding=table.source.encoding) if table else Source(path)
    return load_points_like(source, training, table)
