"""Teams, as people come and go."""

from collections.abc import Collection, Sequence

from zilch.core.records import Team


def in_smallest_team(teams: Sequence[Team], player: str) -> tuple[Team, ...]:
    smallest = min(teams, key=lambda team: len(team.players), default=None)
    return tuple(team.but(players=(*team.players, player)) if team is smallest else team for team in teams)


def teams_among(teams: Sequence[Team], players: Collection[str]) -> tuple[Team, ...]:
    """The teams without those who are not among the players, and without any that this empties."""
    trimmed = (team.but(players=tuple(name for name in team.players if name in players)) for team in teams)
    return tuple(team for team in trimmed if team.players)
