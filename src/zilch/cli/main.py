"""The entry point: the list of commands, and every error as one plain message."""

import atexit
import errno
import io
import os
import sys
from typing import Annotated

import typer

from zilch.core.errors import ZilchError

from . import advise, history, play, puzzle, replay, review, rules, score, serve, simulate, solve, verify
from .help import PlainHelp

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_INTERRUPTED = 130

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    serve.serve,
    play.play,
    score.score,
    rules.rules,
    replay.replay,
    verify.verify,
    advise.advise,
    solve.solve,
    review.review,
    puzzle.puzzle,
    simulate.simulate,
    simulate.tournament,
    history.history,
    history.export,
    history.import_,
    history.delete,
):
    app.command(command.__name__.rstrip("_"), cls=PlainHelp)(command)


def _print_version(is_asked_for: bool) -> None:
    if is_asked_for:
        from importlib.metadata import version

        print(f"Zilch {version('zilch-dice')}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def zilch(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Zilch, the six-dice push-your-luck game. With no command, it opens in your browser."""


def run(arguments: list[str]) -> int:
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:2], "--help"]
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in ("--help", "--version")):
        arguments = ["serve", *arguments]
    try:
        return app(arguments, prog_name="zilch", standalone_mode=False) or 0
    except (ZilchError, typer.TyperException) as error:
        print(error if isinstance(error, ZilchError) else error.format_message(), file=sys.stderr)
        return 2
    except (typer.Abort, KeyboardInterrupt):
        return _INTERRUPTED


def main() -> None:
    def leave_if_interrupted() -> None:
        """Python can crash while it frees what an interrupted compiler left half made."""
        if status == _INTERRUPTED:
            os._exit(status)

    # Registered first, it runs after whatever the command registers.
    status = 0
    atexit.register(leave_if_interrupted)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = run(sys.argv[1:])
        print(end="", flush=True)
    except OSError as error:
        if error.errno in _NO_ROOM:
            print(f"The output cannot be written: {error.strerror}.", file=sys.stderr)
        elif not isinstance(error, BrokenPipeError):
            raise
        # On its way out Python would try again to write what is left, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 2
    sys.exit(status)
