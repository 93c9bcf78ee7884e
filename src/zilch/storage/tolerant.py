"""Reading columns so that one damaged value fails no query. SQLite lets any column hold anything."""

import json
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, Dialect, LargeBinary, Text, TypeDecorator, case, cast
from sqlalchemy.types import TypeEngine

from zilch.tables.state.log import Json

YEAR_3000 = 32_503_680_000


class _JsonOrEmpty(TypeDecorator[Json]):
    impl = Text
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        # SQLite's driver would fail the whole query on text that is not UTF-8.
        return LargeBinary() if dialect.name == "sqlite" else Text()

    def process_result_value(self, value: Any, dialect: Dialect) -> Json:
        with suppress(ValueError, TypeError):
            if isinstance(read := json.loads(value), dict):
                return read
        return {}


def json_in(column: ColumnElement[Any]) -> ColumnElement[Json]:
    """The column's object, or an empty one."""
    return cast(column, _JsonOrEmpty())


def time_in(column: ColumnElement[Any]) -> ColumnElement[float]:
    return case((column.between(0, YEAR_3000), column), else_=0.0)
