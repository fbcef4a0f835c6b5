"""Which scenes of the course and which kinds of challenge the student has done. It stays on this computer."""

from gui.preferences import Preferences
from gui.state.challenge import judgement_of
from gui.state.lab import Lab
from model.scenes.scene import Scene


def key_of(scene: Scene) -> str:
    return scene.goal.kind if scene.goal and scene.goal.kind else scene.title


class Progress:
    def __init__(self, lab: Lab, preferences: Preferences) -> None:
        self._lab = lab
        self._preferences = preferences
        self._noted: object = None

    @property
    def done(self) -> set[str]:
        return set(self._preferences.text("done").split("\n")) - {""}

    def reset(self) -> None:
        self._preferences.store.remove("done")
        self._lab.refresh_soon()

    def note(self) -> None:
        """Ticks off what is on screen, if the student has just finished it."""
        lab = self._lab
        if lab.studying and lab.session.in_lesson and self._finished():
            noted = lab.session.document.identity, key_of(lab.scene)
            if noted != self._noted:
                self._noted = noted
                self._preferences.store.setValue("done", "\n".join(sorted(self.done | {noted[1]})))

    def _finished(self) -> bool:
        """A scene of the course is finished once it is seen to its end, and a challenge once it is solved unaided."""
        lab = self._lab
        document = lab.session.document
        goal = lab.scene.goal
        if goal is None or not goal.kind:
            return lab.scene.next_reveal is None
        judgement = judgement_of(lab)
        attempts = lab.scene.attempts
        unaided = not any(each.shown for each in attempts) and (goal.repeatable or len(attempts) == 1)
        return bool(judgement and judgement.met and unaided and document.index == len(document.scenes) - 1)
