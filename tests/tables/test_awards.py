"""What the awards say, from placings alone."""

from operator import eq, gt, lt

from hypothesis import given
from hypothesis import strategies as st

from zilch.core.placings import placings_of
from zilch.evening.awards import awards_of
from zilch.evening.standings import Entrant, Played, standings_of

scores = st.dictionaries(st.sampled_from("ABCDEF"), st.integers(0, 4), min_size=2)


def game_of(number, merits):
    winners = [name for name in merits if merits[name] == max(merits.values())]
    places = placings_of(merits, winners, ())
    players = tuple(Entrant(name=name, side=name, place=place) for name, place in places.items())
    return Played(str(number), f"G{number}", number, players)


@given(st.lists(scores, min_size=1, max_size=4))
def test_everybody_has_one_award_and_it_is_true(evening):
    games = [game_of(*one) for one in enumerate(evening)]
    standings, awards = standings_of(games), awards_of(games)
    assert [award.name for award in awards] == [one.name for one in standings]
    for standing, award in zip(standings, awards, strict=True):
        name, (*words, last) = award.name, award.text.split()
        own = [merits for merits in evening if name in merits]
        merits = evening[int(last[1:])] if last[0] == "G" else own[-(award.title == "Strong finisher")]
        higher, level, lower = (
            [other for other in merits if compare(merits[other], merits[name])] for compare in (gt, eq, lt)
        )
        is_true = {
            "Came first": not higher and level == [name],
            "Shared the": not higher and level != [name],
            "Came 2nd": len(higher) == 1 and lower,
            "Saved the": lower,
            "Began with": lower,
            "Finished ahead": str(len(lower)) in words and standing.place > 1,
            "Took on": standing.place > 1,
            "Nobody won": standing.place == 1,
            "Sat down": len(own) == len(evening),
            "Joined in": name not in evening[0],
            "Climbed from": last.startswith(str(standing.place)),
            f"Won {standing.wins}": last == str(len(own)),
            **{f"Beat {one.name}": one.name in lower for one in standings if one.place == 1},
        }
        assert is_true[" ".join(words[:2])], award
