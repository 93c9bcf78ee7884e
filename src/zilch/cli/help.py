"""Typer's help, without the Python types and range notation that mean nothing to a player."""

import re
from typing import Any

from typer.core import TyperCommand

_TYPE = re.compile(r" <\S+>$")
_RANGE = re.compile(r"; \d+<=x<=\d+|  \[\d+<=x<=\d+\]")


class PlainHelp(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [piece.replace("{", "").replace("}", "") for piece in super().collect_usage_pieces(ctx)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        for kind in ("argument", "option"):
            params = (param for param in self.get_params(ctx) if param.param_type_name == kind)
            if records := list(filter(None, (param.get_help_record(ctx) for param in params))):
                with formatter.section(f"{kind.title()}s"):
                    formatter.write_dl(
                        [(_TYPE.sub("", name), _RANGE.sub("", text)) for name, text in records]
                    )
