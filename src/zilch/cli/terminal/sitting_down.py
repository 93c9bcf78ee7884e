"""Starting or resuming a game in the terminal, asking for what was not given."""

from dataclasses import dataclass

from zilch.core.dice import FACES, throw
from zilch.core.errors import ZilchError, quoted
from zilch.core.fair_dice import seed_from
from zilch.core.names import check_new_name, free_name, read_name
from zilch.core.records import Team
from zilch.core.rules import Preset, RuleSet
from zilch.games.zilch.rule_set import Rules
from zilch.strategy.bots import BOTS, find_bot
from zilch.strategy.bots.own import OwnBot, load_bot
from zilch.tables.arrivals import Arrival
from zilch.tables.commands.setup import NewGame, Player
from zilch.tables.history import list_games
from zilch.tables.state.seats import OWNER

from ..local_tables import LocalTables
from ..options import chosen_game, given_keys
from .console import Terminal

OwnBots = dict[str, OwnBot]

_USUAL_MINIMUM = 1000


@dataclass(frozen=True)
class Wishes:
    """What the command line gave."""

    names: list[str]
    bots: list[str]
    teams: list[str]
    game: str | None
    rules: str | None
    settings: list[str]
    seed: str | None
    real_dice: bool


def start_game(local: LocalTables, terminal: Terminal, wishes: Wishes) -> tuple[str, OwnBots]:
    kind, preset = chosen_game(wishes.game)
    names = [name for given in wishes.names for name in given.removesuffix(",").split(",")]
    bots, source = wishes.bots, wishes.rules or preset
    keys = given_keys(kind.rules_type, source, wishes.settings)
    chosen = kind.rules_type.read(keys)
    usual = kind.rules_type.presets[chosen.preset]
    if terminal.is_live and "wild" in usual.changes and "wild" not in keys:
        chosen = kind.rules_type.read(_ask_wild(terminal, usual) | keys)
    teams = [_read_team(team) for team in wishes.teams]
    if not names and not bots:
        names = [name for team in teams for name in team.players]
    if not names and len(bots) < 2:
        names = _ask_names(terminal)
        if len(names) == 1 and not bots:
            bots = _ask_bot(terminal, kind.name)

    players = [Player(name=name) for name in _read_names(names)]
    own_bots = {}
    for bot in bots:
        taken = [player.name for player in players]
        if ":" in bot and wishes.real_dice:
            raise ZilchError("A bot of your own plays only with the table's dice.")
        if ":" in bot:
            own = load_bot(bot)
            players.append(Player(name=free_name(own.name, taken)))
            own_bots[players[-1].name] = own
        else:
            built_in = find_bot(kind.name, bot)
            players.append(Player(name=free_name(BOTS[kind.name][built_in].name, taken), bot=built_in))
    if not names:
        _check_that_it_ends(chosen)
    asked = NewGame(
        game=kind.name, rules=dict(chosen), players=players, teams=teams, real_dice=wishes.real_dice
    )
    seed = None if wishes.seed is None else seed_from(wishes.seed)
    return local.wait(Arrival(local.tables, None).new_game(asked, seed)).id, own_bots


def resume_game(local: LocalTables, bots: list[str], game_id: str | None) -> tuple[str, OwnBots]:
    """A saved game never loads code, so own bots are named again, and find their seats by name."""
    games = local.wait(list_games(local.tables, OWNER, False, 100))
    unfinished = (game.id for game in games if not (game.room or game.look_only or game.guests_import))
    if (game_id := game_id or next(unfinished, None)) is None:
        raise ZilchError("There is no unfinished game to resume.")
    saved = local.view(game_id)
    if saved.code or saved.look_only:
        raise ZilchError("That game is a room's, or can only be looked at; open it in the browser.")
    own_bots: OwnBots = {}
    if any(":" not in bot for bot in bots):
        raise ZilchError("A resumed game keeps its built-in bots, so give --bot only for one of your own.")
    for own in map(load_bot, bots):
        name = free_name(own.name, list(own_bots))
        if not any(seat.name == name and seat.mine for seat in saved.seats):
            raise ZilchError(f"The saved game has no seat for a bot called {quoted(name)}.")
        own_bots[name] = own
    return saved.id, own_bots


def _check_that_it_ends(rules: RuleSet) -> None:
    """People can give up, but bots would play for ever. Only a high minimum is worth loading the solver."""
    if isinstance(rules, Rules) and max(rules.min_bank, rules.opening) > _USUAL_MINIMUM:
        from zilch.strategy.simulator.length import check_length
        from zilch.strategy.solver.solution import Solution

        check_length(Solution(rules))


def _read_names(typed: list[str]) -> list[str]:
    names: list[str] = []
    for name in map(read_name, typed):
        check_new_name(name, names)
        names.append(name)
    return names


def _read_team(typed: str) -> Team:
    name, _, players = typed.partition("=")
    if not players:
        raise ZilchError(f"A team is given as NAME=A,B, not as {quoted(typed)}.")
    return Team(name=read_name(name), players=tuple(map(read_name, players.split(","))))


def _ask_wild(terminal: Terminal, preset: Preset) -> dict[str, object]:
    answer = "?"
    while answer not in ("", *map(str, FACES)):
        try:
            answer = terminal.ask("Which face is wild? (1 to 6, or Enter to roll for it) ")
        except EOFError:
            answer = ""
    wild = int(answer) if answer else throw(1)[0]
    terminal.say(f"Every {wild} is wild.")
    target = preset.wild_targets.get(wild)
    return {"wild": wild, "target": target} if target else {"wild": wild}


def _ask_names(terminal: Terminal) -> list[str]:
    while True:
        try:
            return _read_names(terminal.ask("Who is playing? (names, with commas) ").split(","))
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
