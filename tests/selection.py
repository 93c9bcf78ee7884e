"""Which tests run and in what order, so that all checks together take under ten minutes."""

from collections import defaultdict
from itertools import count


def leave_out_the_long_ones(config, items):
    cases = defaultdict(count)

    def is_quick(item):
        sampled = item.get_closest_marker("sampled")
        is_passed_over = sampled and next(cases[item.function]) % sampled.kwargs["every"]
        return not (is_passed_over or item.get_closest_marker("thorough"))

    quick = {item: is_quick(item) for item in items}
    config.hook.pytest_deselected(items=[item for item in items if not quick[item]])
    items[:] = filter(quick.get, items)


def deal_out(items, workers):
    """Each worker gets one block of the list. Each block starts with its share of the slow browser tests."""
    slow = [item for item in items if item.path.parent.name == "browser"]
    rest = [item for item in items if item.path.parent.name != "browser"]
    dealt = []
    for worker in range(workers):
        dealt += slow[worker::workers]
        room = max(len(items) * (worker + 1) // workers - len(dealt), 0)
        dealt, rest = dealt + rest[:room], rest[room:]
    items[:] = dealt + rest
