"""Turns a scene of version 1 or 2 into one of today's format.

Those versions always had the canvas large. They named one open tab, and said whether presenting showed it.
"""

import msgspec

from model.scenes.version1 import Written


def scene(old: Written) -> Written:
    view = dict(msgspec.convert(old.get("view", {}), Written))
    tab, presented = view.pop("tab", "fit"), view.pop("present_tab", False)
    # A picture without a title was made to be worked on, so the tab that its author had opened stays open.
    chosen = presented or (tab != "fit" and not old.get("title"))
    return old | {"view": view | {"beside": tab if chosen else "cost"}}
