"""Turns the options into the document that they describe."""

import re
from argparse import Namespace
from dataclasses import dataclass, replace
from pathlib import Path

from gui.causes import AppCause
from gui.commandline.options import column_option, is_scene_file, refuse, say, settings_given, uses_the_model
from gui.words.case import typed_case
from gui.words.skipped import omitted_lines
from model.data.alignment import AlignmentCause
from model.data.points import Points, Task
from model.data.samples import SAMPLES, default_draw, draw_points
from model.experiment import Experiment
from model.fit import positives
from model.opening import Loaded, Source, load_points
from model.optimizers import OPTIMIZERS
from model.problem import Problem
from model.report import term_id
from model.scenes.document import Document
from model.scenes.scene import FIRST_SAMPLE, Scene
from model.settings import Settings, TypedTheta, UserRun
from model.terms import active_terms
from model.theta_parser import typed_start
from model.training.setup import TrainingCause
from model.views.case import Case


@dataclass(frozen=True)
class Opening:
    document: Document
    table: Loaded | None = None
    cases: tuple[Case, ...] = ()
    test_as_read: Points | None = None
    user_run: UserRun | None = None


def opening(options: Namespace) -> Opening:
    opened = _with_data_and_settings(options)
    if not uses_the_model(options):
        return opened
    scene = opened.document.scene
    test = None
    if options.theta:
        scene = scene.with_experiment(_starting_from(scene.experiment, options.theta))
    if options.penalise:
        scene = scene.with_experiment(_penalising(scene.experiment, options.penalise))
    if options.test:
        try:
            test = load_test_data(options.test, scene.points, opened.table)
            scene = replace(scene, experiment=scene.experiment.with_test(test))
        except Problem as problem:
            raise Problem(AlignmentCause.UNUSABLE, name=options.test.name, reason=problem) from None
    if cases := tuple(typed_case(words, scene.points.inputs) for words in options.predict):
        scene = scene.with_case(cases[-1]).with_tab("predict")
    user_run = None
    if options.check:
        from model.checking.table import load_run  # it loads the reader, which the first paint does not need

        typed = re.fullmatch(r"(?=.*\d[,;\s])[-−+\d.,;e\s\[\]()]+", str(options.check))  # several numbers
        user_run = load_run(str(options.check) if typed else options.check, scene.experiment)
        scene = scene.with_user_run(user_run).with_tab("check")
    return Opening(opened.document.with_scene(scene), opened.table, cases, test, user_run)


def _starting_from(experiment: Experiment, texts: list[str]) -> Experiment:
    """One θ for each classifier."""
    if len(texts) != (needed := max(len(positives(experiment.points.present)), 1)):
        refuse(f"give one --theta for each classifier, which is {needed} here, not {len(texts)}")
    rows: list[TypedTheta] = []
    for text in texts:
        experiment = typed_start(experiment, text, None)
        rows += experiment.settings.typed
    return experiment.with_settings(typed=tuple(rows))


def _penalising(experiment: Experiment, names: list[str]) -> Experiment:
    inputs = experiment.points.inputs
    terms = {term_id(term, inputs): term for term in active_terms(inputs, experiment.settings)[1:]}
    for name in names:
        if name not in terms:
            known = " ".join([*terms][:12]) + (" …" if len(terms) > 12 else "")
            refuse(f"--penalise: “{name}” is not among the terms that can be penalised, which are: {known}")
    return experiment.with_settings(penalised=tuple(term for name, term in terms.items() if name in names))


def _with_data_and_settings(options: Namespace) -> Opening:
    given = settings_given(options)
    settings = Settings(**given)
    tasks = OPTIMIZERS[settings.optimizer].tasks
    task: Task | None = options.task or (tasks[0] if len(tasks) == 1 and not options.file else None)
    if is_scene_file(options.file):
        from model.scenes.storage import load

        document = load(options.file)
        document = document if options.scene is None else document.at(options.scene - 1)
        scene = document.scene
        if column_option(options):
            scene = _with_other_columns(scene, _source(options, scene.points, task))
        scene = scene.with_task(task or scene.points.task)
        if given:
            scene = scene.with_experiment(scene.experiment.with_settings(**given))
        result = Opening(document.with_scene(scene))
    elif options.file:
        table = load_points(_source(options, options.file, task))
        points = table.points
        if isinstance(points, Problem):
            if options.json or options.export or options.x or options.y or uses_the_model(options):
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


def _source(options: Namespace, table: Path | Points, task: Task | None) -> Source:
    tallies = {kind: name for kind in ("count", "trials", "failures") if (name := getattr(options, kind))}
    return Source(
        table,
        x=tuple(options.x),
        y=options.y,
        task=task,
        pca=options.pca,
        nominal=tuple(options.nominal),
        header=options.header,
        encoding=options.encoding,
        tally=next(iter(tallies.items()), None),  # type: ignore[arg-type]
        positive=options.positive,
        fill=options.fill,
        names=tuple(options.names),
        missing=tuple(code.strip() for code in options.missing),
        thousands=options.thousands,
        merge=options.merge,
    )


def _with_other_columns(scene: Scene, source: Source) -> Scene:
    """Chooses other columns among those that a saved scene holds."""
    from model.scenes.carrying import carried_over

    table = load_points(source)
    if isinstance(table.points, Problem):
        raise table.points
    for omission in table.omissions:
        say(omitted_lines(omission))
    after = carried_over(scene, scene.loaded_with(table.points))
    return replace(after, experiment=after.experiment.with_test(scene.experiment.test))


def load_test_data(path: Path, training: Points, table: Loaded | None) -> Points:
    """What the user settled about the training table's header, encoding and numbers holds for the test file too."""
    from model.second_table import load_points_like  # it loads the reader, which the first paint does not need

    told = table.source if table else Source(path)
    source = Source(path, header=told.header, encoding=told.encoding, thousands=told.thousands)
    return load_points_like(source, training, table)
