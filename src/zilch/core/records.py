"""The record of a game: its rules, its players and its moves."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    Field,
    SerializeAsAny,
    StrictBool,
    StrictInt,
    ValidationError,
    field_validator,
    model_validator,
)

from .errors import InvalidRecord, ZilchError, quoted
from .files import decode, read_json
from .model import Few, Model, explain_first
from .moves import Move
from .names import Name, check_distinct
from .points import Points

FORMAT = 1

Hash = Annotated[str, Field(max_length=256)]
Identity = Annotated[str, Field(max_length=256, pattern=r"^[^\x00-\x1f]+$")]

_YEAR_3000 = datetime(3000, 1, 1, tzinfo=UTC).timestamp()


def read_date(text: str) -> float:
    """ISO 8601 as seconds since 1970. Without a time zone, it is in this computer's."""
    with suppress(ValueError, OverflowError, OSError):
        if text.isascii() and text.isprintable():
            seconds = datetime.fromisoformat(text).timestamp()
            if 0 <= seconds < _YEAR_3000:
                return seconds
    raise ZilchError('"played_at" should be a date from 1970 to 2999, such as "2026-12-18T19:30:00Z".')


def write_date(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _check_date(text: str) -> str:
    read_date(text)
    return text


Date = Annotated[str, Field(max_length=64), AfterValidator(_check_date)]


class Team(Model):
    name: Name
    players: Few[Name]


class Record(Model):
    format: StrictInt = FORMAT
    id: Identity | None = Field(default=None, exclude_if=lambda identity: identity is None)
    played_at: Date | None = Field(default=None, exclude_if=lambda date: date is None)
    game: str = "zilch"
    rules: dict[str, Any] = Field(default_factory=dict)
    players: Few[Name]
    teams: Few[Team] = Field(default=(), exclude_if=lambda teams: not teams)
    bots: dict[Name, str] = Field(default_factory=dict, exclude_if=lambda bots: not bots)
    head_start: dict[Name, Points] = Field(default_factory=dict, exclude_if=lambda points: not points)
    """By side."""
    real_dice: StrictBool = Field(default=False, exclude_if=lambda real: not real)
    commitment: Hash | None = Field(default=None, exclude_if=lambda hashed: hashed is None)
    seed: Hash | None = Field(default=None, exclude_if=lambda seed: seed is None)
    moves: tuple[SerializeAsAny[Move], ...] = ()

    @classmethod
    def read(cls, given: "RecordLike") -> Self:
        """From a file's bytes or text, or from its parsed JSON."""
        try:
            fields: object = given
            if isinstance(given, str | bytes):
                fields = read_json(decode(given, "The record"), "The record")
            if isinstance(fields, Mapping):
                _check_format(fields.get("format", FORMAT))
            return cls.model_validate(fields)
        except ValidationError as error:
            raise InvalidRecord(explain_first(error, cls, "The record")) from None
        except ZilchError as error:
            raise InvalidRecord(str(error)) from None

    def to_json(self) -> str:
        """JSON with one move a line."""
        fields = self.model_dump(mode="json")
        moves = ",".join(f"\n  {json.dumps(move, ensure_ascii=False)}" for move in fields.pop("moves"))
        return f'{json.dumps(fields, ensure_ascii=False)[:-1]},\n "moves": [{moves}]}}\n'

    @field_validator("moves", mode="before")
    @classmethod
    def _name_the_bad_move(cls, moves: object) -> object:
        if not isinstance(moves, list | tuple):
            return moves
        read: list[Move] = []
        # Moves that are one dict, as `read_json` makes those that are alike, become one Move.
        by_identity: dict[int, Move] = {}
        try:
            for move in moves:
                if id(move) not in by_identity:
                    by_identity[id(move)] = Move.read(move)
                read.append(by_identity[id(move)])
        except ZilchError as error:
            raise at_move(len(read) + 1, error) from None
        return read

    @model_validator(mode="after")
    def _check_seating(self) -> Self:
        check_distinct(self.players)
        check_distinct((team.name for team in self.teams), "teams")
        players = set(self.players)
        in_teams = [player for team in self.teams for player in team.players]
        for name in (*in_teams, *self.bots):
            if name not in players:
                raise ZilchError(f"{quoted(name)} is not one of the players.")
        if self.teams and sorted(in_teams) != sorted(players):
            raise ZilchError("With teams, every player belongs to exactly one team.")
        for team in self.teams:
            if not team.players:
                raise ZilchError(f"The team {quoted(team.name)} has no players.")
        for name in self.head_start:
            if name not in ([team.name for team in self.teams] or players):
                sides = "teams" if self.teams else "players"
                raise ZilchError(f"{quoted(name)} has a head start, but is not one of the {sides}.")
        return self


RecordLike = Record | Mapping[str, object] | str | bytes


def at_move(number: int, error: ZilchError) -> InvalidRecord:
    return InvalidRecord(f"move {number}: {error}")


def _check_format(number: object) -> None:
    if type(number) is not int:
        raise InvalidRecord(f'"format" should be the plain number {FORMAT}, not {quoted(number)}.')
    if number != FORMAT:
        raise InvalidRecord(f"The record has format {quoted(number)}, and this Zilch reads format {FORMAT}.")
