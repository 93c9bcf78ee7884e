import pytest

from zilch.core.lazy import Lazy


class Pair(Lazy):
    left: int
    right: int


class Counting:
    def __init__(self, **values):
        self.values, self.reads = values, []

    def __getattr__(self, field):
        self.reads.append(field)
        return self.values[field]


def test_only_a_field_that_is_read_is_worked_out_and_only_once():
    source = Counting(left=1, right=2)
    pair = Pair.reading(source)
    assert pair.left + pair.left == 2
    assert source.reads == ["left"]


def test_a_proxy_shows_nothing_else_of_its_source():
    with pytest.raises(AttributeError):
        Pair.reading(Counting(left=1, right=2)).reads  # noqa: B018
