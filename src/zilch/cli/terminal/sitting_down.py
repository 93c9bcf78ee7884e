"""Starting or resuming a game in the terminal, asking for what was not given."""

from itertools import count

from zilch.core.errors import ZilchError, quoted
from zilch.core.names import LONGEST_NAME, check_distinct, read_name
from zilch.games import find_game
from zilch.strategy.bots import BOTS, find_bot
from zilch.strategy.bots.own import OwnBot, load_bot
from zilch.tables.seating import new_game
from zilch.tables.seats import OWNER, Player
from zilch.tables.tables import Tables

from ..options import chosen_rules
from .console import Terminal

OwnBots = dict[str, OwnBot]


def start_game(
    tables: Tables,
    terminal: Terminal,
    names: list[str],
    bots: list[str],
    game: str | None,
    rules: str | None,
    settings: list[str] | None,
    seed: str | None,
) -> tuple[str, OwnBots]:
    kind = find_game(game or "zilch")
    chosen = chosen_rules(kind.rules_type, rules, settings)
    if not names and len(bots) < 2:
        names = _ask_names(terminal)
        if len(names) == 1 and not bots:
            bots = _ask_bot(terminal, kind.name)

    players = [Player(name=read_name(name)) for name in names]
    own_bots = {}
    for bot in bots:
        taken = [player.name for player in players]
        if ":" in bot:
            own = load_bot(bot)
            players.append(Player(name=_free_name(own.name, taken)))
            own_bots[players[-1].name] = own
        else:
            built_in = find_bot(kind.name, bot)
            players.append(Player(name=_free_name(BOTS[kind.name][built_in].name, taken), bot=built_in))
    game_id, _ = tables.create(new_game(kind.name, dict(chosen), players, ()), players, seed=seed)
    return game_id, own_bots


def resume_game(tables: Tables, bots: list[str]) -> tuple[str, OwnBots]:
    """A saved game never loads code, so own bots are named again, and find their seats by name."""
    saved = next((game for game in tables.list_games(OWNER, over=False, limit=100) if not game.room), None)
    if saved is None:
        raise ZilchError("There is no unfinished game to resume.")
    own_bots: OwnBots = {}
    for own in (load_bot(bot) for bot in bots if ":" in bot):
        name = _free_name(own.name, list(own_bots))
        if not any(seat.name == name and seat.mine for seat in saved.seats):
            raise ZilchError(f"The saved game has no seat for a bot called {quoted(name)}.")
        own_bots[name] = own
    return saved.id, own_bots


def _free_name(wanted: str, taken: list[str]) -> str:
    used = {name.casefold() for name in taken}
    names = (wanted[: LONGEST_NAME - 3] + (f" {number}" if number > 1 else "") for number in count(1))
    return next(name for name in names if name.casefold() not in used)


def _ask_names(terminal: Terminal) -> list[str]:
    while True:
        try:
            names = [
                read_name(name) for name in terminal.ask("Who is playing? (names, with commas) ").split(",")
            ]
            check_distinct(names)
            return names
        except ZilchError as error:
            terminal.say(str(error), "red")
        except EOFError:
            raise ZilchError("Nobody is playing; name the players, as in: zilch play Ada Bo") from None


def _ask_bot(terminal: Terminal, game: str) -> list[str]:
    for bot, character in BOTS[game].items():
        terminal.say(f"  {bot:<10}{character.name}: {character.habit.lower()}")
    first = next(iter(BOTS[game]))
    while True:
        try:
            answer = terminal.ask(f"Against whom? (Enter for {first}, or nobody) ") or first
            return [] if answer.lower() in ("nobody", "none", "no") else [find_bot(game, answer)]
        except ZilchError as error:
            terminal.say(str(error), "red")
        except EOFError:
            return [first]
