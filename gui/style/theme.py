"""The colours and sizes in force. Presenting and exporting are the same theme at a larger scale."""

import re
from dataclasses import dataclass, replace
from functools import cache
from string import Template

from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette

from resources import FOLDER


@dataclass(frozen=True)
class Theme:
    background: str
    panel: str
    line: str
    muted: str
    foreground: str
    accent: str
    highlight: str  # the accent, faintly
    good: str
    warning: str
    ink: str  # of the pen
    classes: tuple[str, ...]  # of markers and lines: at least 3:1 in contrast with the class's own region
    regions: tuple[str, ...]  # the first six are from Okabe and Ito's colour-blind-safe set
    pins: tuple[str, ...]
    scale: float = 1.0

    def scaled(self, scale: float) -> "Theme":
        return replace(self, scale=scale)

    def px(self, size: float) -> int:
        return round(size * self.scale)

    @property
    def projected(self) -> bool:
        """Whether it is read from afar, as a slide or an export is."""
        return self.scale != 1

    @property
    def body_size(self) -> int:
        """Large text has no use for a smaller kind, so body and small are then the same."""
        return 12 if self.projected else 13

    def font(self, size: float = 12, bold: bool = False) -> QFont:
        return _font(self.px(size), bold)

    def class_colour(self, label: int) -> str:
        return self.muted if label < 0 else self.classes[label]

    def region_colour(self, label: int) -> str:
        return self.muted if label < 0 else self.regions[label]


LIGHT = Theme(
    background="#ffffff",
    panel="#f5f6f8",
    line="#d9dde3",
    muted="#5c6675",
    foreground="#1b2230",
    accent="#0072b2",
    highlight="#e2effa",
    good="#00795a",
    warning="#b34700",
    ink="#c4001d",
    classes=(
        "#0072b2",
        "#c45500",
        "#00664a",
        "#ad4f86",
        "#6b5900",
        "#2483b8",
        "#73731f",
        "#5a41b3",
        "#882255",
        "#555555",
    ),
    regions=(
        "#0072b2",
        "#e69f00",
        "#009e73",
        "#cc79a7",
        "#f0e442",
        "#56b4e9",
        "#999933",
        "#6a51c3",
        "#882255",
        "#666666",
    ),
    pins=("#8e44ad", "#00875f", "#d42a5b", "#8a5a14"),
)
DARK = Theme(
    background="#15181e",
    panel="#1d2129",
    line="#363c48",
    muted="#a0a9b8",
    foreground="#eef1f6",
    accent="#4dabeb",
    highlight="#1f3a50",
    good="#4fd1a5",
    warning="#ffa05c",
    ink="#ff6b6b",
    classes=(
        "#5cb3f2",
        "#ffbe3d",
        "#3fd9ab",
        "#eba3cb",
        "#ff8f47",
        "#c4e9fd",
        "#d1d15e",
        "#b09ef7",
        "#e872a8",
        "#c4c4c4",
    ),
    regions=(
        "#3d9be0",
        "#f0ae1f",
        "#1fbf91",
        "#dc8db9",
        "#f0772a",
        "#a5dcfa",
        "#bdbd4a",
        "#9b86f0",
        "#cf4f8a",
        "#aaaaaa",
    ),
    pins=("#c792ea", "#52d6a4", "#ff7597", "#d9b26a"),
)


def presenting_scale(width: int, height: int) -> float:
    """Text of 20 px at 1280×720, and in proportion on other screens. A 4:3 projector keeps that size."""
    return 20 / 12 * min(max(width / 1280, min(width / 1024, 1.0)), height / 720)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


@cache
def _font(pixels: int, bold: bool) -> QFont:
    font = QFont(QGuiApplication.font())
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def style_sheet(theme: Theme) -> str:
    sheet = (FOLDER / "style.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(\d+)u\b", lambda size: f"{theme.px(int(size[1]))}px", sheet)
    icons = (FOLDER / "icons").as_posix()
    return Template(sheet).substitute(vars(theme), text=f"{theme.px(theme.body_size)}px", icons=icons)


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
