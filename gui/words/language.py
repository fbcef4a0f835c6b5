"""The one door through which display text passes on its way to being translated."""

from collections.abc import Callable

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """Translate `text`. It must be a plain literal for `lupdate` to find it: fill it with `.format`."""
    return _translate(text)


def translate_with(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate
