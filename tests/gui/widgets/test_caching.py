import weakref

import pytest

from gui.widgets.caching import cache_last


class Divider:
    def __init__(self):
        self.calls = []

    @cache_last
    def ratio(self, numbers):
        self.calls.append(numbers)
        return numbers[0] / numbers[1]


def test_a_method_runs_again_only_for_other_arguments_or_another_owner():
    one, other = Divider(), Divider()
    assert [one.ratio([6, 2]), other.ratio([1, 2]), one.ratio([6, 2])] == [3, 0.5, 3]
    assert [one.ratio([8, 2]), one.ratio([6, 2])] == [4, 3]
    assert one.calls == [[6, 2], [8, 2], [6, 2]]


def test_a_call_that_fails_is_not_taken_as_done():
    divider = Divider()
    divider.ratio([6, 2])
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            divider.ratio([6, 0])


def test_the_cache_does_not_keep_its_owner_alive():
    divider = Divider()
    divider.ratio([6, 2])
    watched = weakref.ref(divider)
    del divider
    assert watched() is None
