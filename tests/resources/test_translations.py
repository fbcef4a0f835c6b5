"""Every catalogue is complete, current and compiled. After a failure, see docs/translating.md."""

import ast
import re
import shutil
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QFileDialog, QLabel, QPushButton

from gui.translation import use_language
from gui.words.language import LESSONS, lesson_text, tr
from resources.translations import update

each_catalogue = pytest.mark.parametrize("catalogue", update.CATALOGUES, ids=lambda path: path.stem)


def messages(catalogue):
    """By context and English text. An unfinished translation counts as none."""
    return {
        (context.findtext("name"), message.findtext("source")): (
            "" if message.find("translation").get("type") else message.findtext("translation")
        )
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    }


def uses_of_tr(source):
    """The texts that lupdate can see, and the lines on which `tr` is used in any other way."""
    nodes = list(ast.walk(ast.parse(source)))
    in_f_strings = {inner for node in nodes if isinstance(node, ast.JoinedStr) for inner in ast.walk(node)}
    texts = {}
    for node in nodes:
        match node:
            case ast.Call(ast.Name("tr"), [ast.Constant(str(text))], []) if node not in in_f_strings:
                texts[node.func] = text
    hidden = []
    for node in nodes:
        match node:
            case ast.Name("tr") | ast.Attribute(attr="tr") | ast.alias("tr", str()) if node not in texts:
                hidden.append(node.lineno)
    return set(texts.values()), hidden


def placeholders(text):
    return sorted(field[1:] for field in Formatter().parse(text) if field[1] is not None)


def figures(text):
    return sorted(re.findall(r"−?[0-9]+(?:\.[0-9]+)?%?", text))


@pytest.fixture(scope="module")
def interface():
    return {path: uses_of_tr(path.read_text(encoding="utf-8")) for path in update.interface_files()}


@pytest.mark.parametrize(
    "source",
    ["tr(name)", "tr(f'{n} points')", "f'{tr(\"Open\")}…'", "tr('a' + b)", "map(tr, names)", "self.tr('Open')"],
)
def test_a_call_that_lupdate_would_miss_is_noticed(source):
    assert uses_of_tr(source) == (set(), [1])


def test_lupdate_can_see_every_use_of_tr(interface):
    assert not [f"{path}:{line}" for path, (_, hidden) in interface.items() for line in hidden]


@each_catalogue
def test_the_catalogue_holds_exactly_the_texts_in_use(catalogue, interface):
    in_use = {("", text) for texts, _ in interface.values() for text in texts}
    assert set(messages(catalogue)) == in_use | {*update.MISSING_FROM_QT} | {
        (LESSONS, text) for text in update.lesson_texts()
    }


@each_catalogue
def test_updating_changes_no_message(catalogue, tmp_path):
    copy = shutil.copy(catalogue, tmp_path / catalogue.name)
    update.extract(copy)
    assert messages(copy) == messages(catalogue)


@each_catalogue
def test_every_text_is_translated(catalogue):
    assert not [source for (_, source), translation in messages(catalogue).items() if not translation.strip()]


@each_catalogue
def test_the_compiled_file_gives_every_translation(catalogue):
    translator, wanted = QTranslator(), messages(catalogue)
    assert translator.load(str(catalogue.with_suffix(".qm")))
    assert {key: translator.translate(*key) for key in wanted} == wanted


@each_catalogue
def test_placeholders_and_accelerators_survive(catalogue):
    for (context, source), translation in messages(catalogue).items():
        if context != LESSONS and translation:
            assert placeholders(translation) == placeholders(source), source
            assert translation.count("&") == source.count("&"), source


@each_catalogue
def test_lessons_quote_the_figures_that_were_checked_in_english(catalogue):
    for (context, source), translation in messages(catalogue).items():
        if context == LESSONS and translation:
            assert figures(translation) == figures(source), source


def test_only_names_stay_english_in_chinese():
    translations = messages(update.CATALOGUES[0].with_stem("zh_CN")).values()
    worded = (text for text in translations if re.search("[A-Za-z]{3}", re.sub(r"\{\w+\}", "", text)))
    assert {text for text in worded if not re.search("[一-鿿]", text)} <= {"Adam", "L-BFGS", "Sigmoid"}


def test_the_app_speaks_chinese_and_english_again(qapp):
    use_language("zh_CN")
    try:
        said = tr("&File"), tr("Regularisation λ"), lesson_text("How much λ?"), lesson_text("My own caption")
    finally:
        use_language("en")
    assert said == ("文件(&F)", "正则化 λ", "λ 取多大？", "My own caption")
    assert tr("&File") == "&File"


def test_qts_own_dialogs_speak_chinese_too(qapp):
    use_language("zh_CN")
    try:
        dialog = QFileDialog(options=QFileDialog.Option.DontUseNativeDialog)
        words = [each.text() for kind in (QLabel, QPushButton) for each in dialog.findChildren(kind) if each.text()]
    finally:
        use_language("en")
    assert len(words) >= 4 and all(re.search("[一-鿿]", text) for text in words)


def test_in_chinese_a_degree_cannot_be_read_as_a_count_and_each_verdict_has_one_word():
    translations = messages(update.CATALOGUES[0].with_stem("zh_CN"))
    assert translations["", "Degree"] == "多项式次数"
    for (_, source), text in translations.items():
        assert not re.search(
            "(?<!多项式)(?<!迭代)(?<!一项的)(?<!成功|失败|试验)次数|拟合适当|拟合不足|过度拟合|刚刚好", text
        ), source
