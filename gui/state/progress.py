"""Which scenes of the course and which kinds of challenge the student has done. It stays on this computer."""

from gui.preferences import Preferences
from gui.state.challenge import judgement_of, unaided
from gui.state.course import practised_kind
from gui.state.lab import Lab
from model.scenes.scene import Scene


def key_of(scene: Scene) -> str:
    return scene.goal.kind if scene.goal and scene.goal.kind else scene.title


class Progress:
    def __init__(self, lab: Lab, preferences: Preferences) -> None:
        self._lab = lab
        self._preferences = preferences
        self._noted: set[tuple[str, int]] = set()

    @property
    def done(self) -> set[str]:
        return set(self._preferences.text("done").split("\n")) - {""}

    def reset(self) -> None:
        self._preferences.store.remove("done")
        self._lab.refresh_soon()

    def note(self) -> None:
        """Ticks off a scene of the course that has been seen to its end, or a challenge with every part solved."""
        lab = self._lab
        document = lab.session.document
        place = document.identity, document.index
        if not (lab.studying and lab.session.in_lesson and self._finished()) or place in self._noted:
            return
        self._noted.add(place)
        parts = range(len(document.scenes)) if practised_kind(lab.session) else ()
        if all((document.identity, index) in self._noted for index in parts):
            self._preferences.store.setValue("done", "\n".join(sorted(self.done | {key_of(lab.scene)})))

    def _finished(self) -> bool:
        lab = self._lab
        if not practised_kind(lab.session):
            return lab.scene.next_reveal is None
        judgement = judgement_of(lab)
        return bool(judgement and judgement.met and unaided(lab.scene))
