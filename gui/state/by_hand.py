"""The edits with which the user takes the optimizer's place, and gives it back."""

from collections.abc import Callable
from dataclasses import replace

from gui.state.lab import Lab
from model.fit import Fit
from model.scenes.scene import Scene
from model.views.by_hand import as_thetas, best_so_far, poor_start, start_fit


def take_over(lab: Lab) -> None:
    """After handing over, the user gets their own line back. Otherwise they get a poor one."""

    def taken(scene: Scene) -> Scene:
        experiment = scene.experiment
        typed = scene.settings.typed
        best = scene.view.best_by_hand
        if not (best and scene.settings.start == "typed"):
            experiment = experiment.with_settings(degree=1)  # or the optimizer could bend a line that the user cannot
            typed = best = as_thetas(poor_start(experiment), scene.points)
        scene = scene.with_experiment(experiment.with_settings(by_hand=True, start="typed", typed=typed))
        classifier = (scene.view.classifier or 0) if len(typed) > 1 else None  # lines are moved one at a time
        return scene.with_view(best_by_hand=best, classifier=classifier, side_by_side=False)

    lab.change_scene(taken)


def give_up(lab: Lab) -> None:
    def as_before(scene: Scene) -> Scene:
        experiment = scene.experiment.with_settings(by_hand=False, start="ones", typed=())
        return scene.with_experiment(experiment).with_view(best_by_hand=())

    lab.change_scene(as_before)


def change_theta(lab: Lab, change: Callable[[Fit], Fit], gesture: object = None) -> None:
    """Of the classifier that is singled out, or else of all."""
    with lab.editing() as session:
        experiment = session.scene.experiment
        chosen = lab.snapshot.classifier
        fit = start_fit(experiment)
        theta = fit.theta.copy()
        theta[slice(None) if chosen is None else [chosen]] = change(fit.only(chosen)).theta
        changed = experiment.with_settings(start="typed", typed=as_thetas(replace(fit, theta=theta), experiment.points))
        best = best_so_far(changed, best_so_far(experiment, session.scene.view.best_by_hand))
        session.edit(session.document.with_scene(session.scene.with_experiment(changed)), gesture)
        session.set_view(best_by_hand=best)  # apart from the edit, so that Undo does not forget a record


def hand_over(lab: Lab) -> None:
    """The optimizer starts from the user's θ, and its run is played."""

    def handed(scene: Scene) -> Scene:
        experiment = scene.experiment.with_settings(by_hand=False, iterations=scene.settings.iterations or None)
        return scene.with_experiment(experiment).with_view(
            best_by_hand=best_so_far(experiment, scene.view.best_by_hand)
        )

    lab.change_scene(handed)
    lab.timeline.replay()
