"""Switches the language, for our own words and for Qt's."""

from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from gui.words.language import translate_with
from resources import FOLDER

_installed: list[QTranslator] = []


def system_language() -> str:
    for name in QLocale.system().uiLanguages():
        if name.startswith(("zh", "en")):
            return "zh_CN" if name.startswith("zh") else "en"
    return "en"


def use_language(language: str) -> None:
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    translate_with(None)
    if language == "en":
        return
    ours = QTranslator()
    qts = QTranslator()
    ours.load(str(FOLDER / "translations" / f"{language}.qm"))
    translate_with(lru_cache(maxsize=2048)(lambda context, text: ours.translate(context, text) or text))
    if QCoreApplication.instance():
        qts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        _installed.extend((qts, ours))  # ours has the few texts that Qt's lacks
        for translator in _installed:
            QCoreApplication.installTranslator(translator)
