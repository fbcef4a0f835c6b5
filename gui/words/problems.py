"""Words a Problem."""

from gui.words.names import setting_names
from model.problem import Problem


def sentence(problem: Problem) -> str:
    from gui.words.templates import templates  # it loads every module that can fail, so not until one does

    details = {
        name: sentence(value) if isinstance(value, Problem) else value for name, value in problem.details.items()
    }
    if "setting" in details:
        details["setting"] = setting_names()[str(details["setting"])]
    return templates()[problem.cause].format(**details)
