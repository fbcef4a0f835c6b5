"""Files that ship with the app."""

from pathlib import Path

FOLDER = Path(__file__).parent


def licences() -> dict[str, Path]:
    """The licence text of each thing inside a bundle, by its name. Only a bundle has any."""
    paths = sorted((FOLDER / "licences").glob("*.txt"), key=lambda path: path.stem.lower())
    return {path.stem: path for path in paths}


def lessons() -> dict[str, Path]:
    """In order, by name: 2_The_cost.logit is the second, "The cost"."""
    paths = sorted((FOLDER / "lessons").glob("*.logit"), key=lambda path: int(path.stem.partition("_")[0]))
    return {path.stem.partition("_")[2].replace("_", " "): path for path in paths}
