"""Files that ship with the app."""

from pathlib import Path

FOLDER = Path(__file__).parent


def lessons() -> dict[str, Path]:
    """In order, by name: 2_The_cost.logit is the second, "The cost"."""
    paths = sorted((FOLDER / "lessons").glob("*.logit"))
    return {path.stem.partition("_")[2].replace("_", " "): path for path in paths}
