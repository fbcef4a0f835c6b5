"""Translation. All display text passes through `tr`."""

from collections.abc import Callable

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
LESSONS = "lessons"  # the translation context of the shipped lessons' words; the interface's is ""
_translate: Callable[[str, str], str] | None = None  # from a context and a text; None leaves English


def tr(text: str) -> str:
    """Translates `text`. It must be a plain literal for `lupdate` to find it: fill it with `.format`."""
    return _translate("", text) if _translate else text


def lesson_text(text: str) -> str:
    """A scene's words. Those of the shipped lessons have translations, and anyone else's pass unchanged."""
    return _translate(LESSONS, text) if _translate and text else text


def translate_with(translate: Callable[[str, str], str] | None) -> None:
    global _translate
    _translate = translate
