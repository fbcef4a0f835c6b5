"""Line icons on a 20×20 grid, drawn in whatever colour the theme asks for."""

from functools import cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

_OUTLINED = {
    "open": "M2.5 15.5v-11h5l2 2h6v2.5M2.5 15.5l2.5-6.5h13l-2.5 6.5z",
    "table": "M3 4h14v12H3zM3 8h14M3 12h14M9 8v8",
    "lessons": "M10 5.5C8 4 5 4 2.5 4.5v11C5 15 8 15 10 16.5c2-1.5 5-1.5 7.5-1v-11C15 4 12 4 10 5.5v11",
    "target": "M10 2.5a7.5 7.5 0 1 0 .01 0zM10 6.3a3.7 3.7 0 1 0 .01 0zM10 10h.1",
    "help": "M10 2.5a7.5 7.5 0 1 0 .01 0zM7.8 8a2.3 2.3 0 1 1 3.3 2c-.7.4-1.1.8-1.1 1.5M10 14h.1",
    "settings": "M3 6h14M3 14h14M7 3.5v5M13 11.5v5",
    "add": "M10 5v10M5 10h10",
    "place": "M5 3l10.5 7.5-4.8 1-2.7 4.5z",
    "spray": "M8 9h6v8H8zM9.5 9V6h3v3M6 5.5h.1M3.5 3.5h.1M3.5 7.5h.1M3 5.5h.1",
    "erase": "M8 16l-4.5-4.5 8-8L17 9l-7 7zM7 8l5.5 5.5M8 16h9",
    "clear": "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6M8.5 9v4.5M11.5 9v4.5",
    "undo": "M7 4 3.5 7.5 7 11M3.5 7.5H12a4 4 0 0 1 0 8H8",
    "redo": "m13 4 3.5 3.5L13 11M16.5 7.5H8a4 4 0 0 0 0 8h4",
    "frame": "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4M10 10h.1",
    "pin": "M6.5 3h7M8 3v5l-2.5 4h9L12 8V3M10 12v5.5",
    "export": "M10 12V2.5M7 5.5l3-3 3 3M6.5 8.5H4V17h12V8.5h-2.5",
    "present": "M2.5 4h15v9.5h-15zM10 13.5V17M6.5 17h7",
    "tick": "M4.5 10.5l3.5 3.5 7.5-8",
    "close": "M6 6l8 8M14 6l-8 8",
    "previous": "M12 5l-5 5 5 5",
    "next": "M8 5l5 5-5 5",
    "down": "M5 8l5 5 5-5",
    "edit": "M4 16l1-4 8.5-8.5 3 3L8 15z",
    "pen": "M2.5 13c3-8 6-9 5-4s1 6 4 1 3-1 6 0",
    "screens": "M2.5 7h11v8h-11zM6.5 7V4h11v8h-4",
    "reset": "M4 4v4h4M4.3 8A6 6 0 1 1 4.5 12.5",
}
_FILLED = {
    "play": "M6.5 4.5v11l9-5.5z",
    "pause": "M6 5h2v10H6zM12 5h2v10h-2z",
    "start": "M5.5 5.5v9M14.5 6v8L8 10z",
    "end": "M14.5 5.5v9M5.5 6v8l6.5-4z",
    "back": "M14.5 6v8M11 6v8l-6-4z",
    "forward": "M5.5 6v8M9 6v8l6-4z",
    "line": "M2 9.5h16v1H2z",
}
_PIXELS = 72  # scaled down for every size and pixel ratio in use


@cache
def icon(name: str, colour: str) -> QIcon:
    path, fill = (_FILLED[name], colour) if name in _FILLED else (_OUTLINED[name], "none")
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="{path}" fill="{fill}" '
        f'stroke="{colour}" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    pixmap = QPixmap(_PIXELS, _PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter, QRectF(pixmap.rect()))
    return QIcon(pixmap)
