"""All that an editable install puts on the path: a package named `logit_lab`, whose folder is the clone."""

from pathlib import Path

__path__ = [str(Path(__file__).parents[3])]
