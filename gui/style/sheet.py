"""Applies a theme to Qt's own widgets."""

import re
from string import Template

from PySide6.QtGui import QColor, QPalette

from gui.style.theme import Theme
from resources import FOLDER


def style_sheet(theme: Theme) -> str:
    sheet = (FOLDER / "style.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(\d+)u\b", lambda size: f"{theme.px(int(size[1]))}px", sheet)
    icons = (FOLDER / "icons").as_posix()
    return Template(sheet).substitute(vars(theme), text=f"{theme.text_size}px", icons=icons)


def palette(theme: Theme) -> QPalette:
    colours = QPalette(QColor(theme.panel), QColor(theme.background))
    role = QPalette.ColorRole
    for colour, roles in (
        (theme.background, (role.Window, role.Base, role.HighlightedText, role.ToolTipBase)),
        (theme.panel, (role.AlternateBase,)),
        (theme.foreground, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Link, role.Accent)),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    return colours
