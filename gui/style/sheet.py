"""Applies a look to Qt's own widgets."""

import re
from string import Template

from PySide6.QtGui import QColor, QPalette

from gui.style.look import Look
from resources import FOLDER


def style_sheet(look: Look) -> str:
    sheet = (FOLDER / "style.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(\d+)u\b", lambda size: f"{look.px(int(size[1]))}px", sheet)
    icons = (FOLDER / "icons").as_posix()
    return Template(sheet).substitute(vars(look), text=f"{look.text_size}px", icons=icons)


def palette(look: Look) -> QPalette:
    colours = QPalette(QColor(look.panel), QColor(look.paper))
    role = QPalette.ColorRole
    for colour, roles in (
        (look.paper, (role.Window, role.Base, role.HighlightedText, role.ToolTipBase)),
        (look.panel, (role.AlternateBase,)),
        (look.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (look.muted, (role.PlaceholderText,)),
        (look.accent, (role.Highlight, role.Link, role.Accent)),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    return colours
