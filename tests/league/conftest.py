from datetime import datetime

import pytest

from .family import Family


@pytest.fixture
def family(tables, clock):
    clock.time = datetime(2026, 11, 6, 19).timestamp()
    return Family(tables)
