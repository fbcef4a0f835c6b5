import pytest

from model.scenes import storage
from model.scenes.document import Document
from model.scenes.scene import Scene


@pytest.fixture
def opened(launch, tmp_path):
    """Opens a saved scene with this tab in the large place."""

    def opened(experiment, tab, **view):
        storage.save(
            Document.of([Scene(experiment).with_view(large=tab, **{"beside": "canvas"} | view)]),
            tmp_path / "scene.logit",
        )
        return launch(tmp_path / "scene.logit").settle()

    return opened
