"""The script that a bundle runs."""

import sys

from main import main_from_icon

sys.exit(main_from_icon())
