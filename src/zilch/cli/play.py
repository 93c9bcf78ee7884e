"""`zilch play`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from zilch.core.errors import ZilchError, printable

from .history import local_tables
from .options import GameOption, RulesOption, SetOption


def play(
    names: Annotated[list[str] | None, Argument(metavar="NAME", help="The people, in seat order.")] = None,
    bots: Annotated[
        list[str] | None,
        Option(
            "--bot",
            metavar="BOT",
            help="rookie, cautious, reckless, points, perfect or file.py:function; repeats.",
        ),
    ] = None,
    game: GameOption = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    seed: Annotated[
        str | None, Option(metavar="S", help="Throw the same dice as any game with this seed.")
    ] = None,
    resume: Annotated[bool, Option("--resume", help="Go on with the unfinished game played last.")] = False,
    saved: Annotated[
        str | None, Option(metavar="ID", help="Go on with this game from `zilch history`.")
    ] = None,
    real_dice: Annotated[bool, Option("--real-dice", help="Keep the score of your own dice.")] = False,
    teams: Annotated[
        list[str] | None, Option("--team", metavar="NAME=A,B", help="A team and its players; repeats.")
    ] = None,
    record: Annotated[Path | None, Option(metavar="FILE", help="Write the game's record here.")] = None,
) -> None:
    """Play in the terminal. The game is saved after every move."""
    from .terminal.console import Terminal
    from .terminal.session import Session
    from .terminal.sitting_down import Wishes, resume_game, start_game

    resume = resume or saved is not None
    if resume and (real_dice or names or teams or game or rules or settings or seed is not None):
        raise ZilchError("A resumed game keeps its players, rules and dice, so give none with --resume.")
    if record and (record.is_dir() or not record.parent.is_dir()):
        raise ZilchError(
            f"The record cannot be written to {printable(str(record))}; name a file in a folder that exists."
        )

    terminal = Terminal()
    with local_tables() as tables:
        if resume:
            game_id, own_bots = resume_game(tables, bots or [], saved)
        else:
            game_id, own_bots = start_game(
                tables,
                terminal,
                Wishes(names or [], bots or [], teams or [], game, rules, settings or [], seed, real_dice),
            )
        try:
            Session(tables, game_id, terminal, own_bots).run()
        finally:
            if record:
                # The same seed and the same play give the same file.
                _write(record, tables.record(game_id).but(id=None, played_at=None).to_json())


def _write(file: Path, text: str) -> None:
    try:
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise ZilchError(f"The game is saved, but its record cannot be written: {error.strerror}.") from None
