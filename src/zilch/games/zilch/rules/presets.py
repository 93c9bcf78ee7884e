"""The named rule sets, each as its changes from classic."""

from zilch.core.rules import Pitch, Preset

PRESETS = {
    "classic": Preset(
        title="Classic",
        blurb="Six dice, and the nerve to roll again.",
        changes={},
        pitch=Pitch(
            title="Zilch",
            idea="Roll six dice, keep what scores, and decide when to stop.",
            length="5 minutes a player",
            luck="Luck and judgement",
            suits="Anybody from six up, with house rules for every taste",
        ),
    ),
    "cutthroat": Preset(
        title="Cutthroat",
        blurb="Steal, snipe, sabotage and double down.",
        changes={"steal": True, "sniper": True, "sabotage": True, "double_down": "total", "win_margin": 200},
    ),
    "speed": Preset(
        title="Speed", blurb="Thirty seconds a turn, or it is a zilch.", changes={"turn_seconds": 30}
    ),
    "lucky-number": Preset(
        title="Lucky Number",
        blurb="One face is wild, and scores go sky-high.",
        changes={"wild": 3, "target": 20_000},
        # A 1 or a 5 scores already, so making it wild earns about half as much as another face does.
        wild_targets={1: 10_000, 5: 10_000},
    ),
    "kids": Preset(
        title="Kids",
        blurb="Sparkly dice, easy scores, sums shown.",
        changes={"more_of_a_kind": "none", "straight": 0, "three_pairs": 0, "target": 5000},
    ),
    "strategist": Preset(
        title="Strategist",
        blurb="More combos to weigh, and a bet every round.",
        changes={
            "two_triples": 2500,
            "full_house": 750,
            "low_straight": 500,
            "high_straight": 750,
            "bet": 100,
        },
    ),
    "teen": Preset(
        title="Teen",
        blurb="Teams, a clock, and a fine for daydreaming.",
        changes={"turn_seconds": 30, "catch_seconds": 15},
        proposes_teams=True,
    ),
    "farkle": Preset(
        title="Farkle",
        blurb="500 to get on the board, and big prizes for many alike.",
        changes={
            "triples": [300, 200, 300, 400, 500, 600],
            "more_of_a_kind": [1000, 2000, 3000],
            "two_triples": 2500,
            "opening": 500,
        },
        own_game=True,
        pitch=Pitch(
            title="Farkle",
            idea="Zilch's cousin, with the scores of the boxed game.",
            length="5 minutes a player",
            luck="Luck and judgement",
            suits="Families who grew up with it",
        ),
    ),
    "ten-thousand": Preset(
        title="10,000",
        blurb="1,000 to get in, and you can piggyback on a bank.",
        changes={
            "three_pairs": 750,
            "quad_pair_is_three_pairs": False,
            "opening": 1000,
            "hot_dice": "must",
            "piggyback": True,
        },
        own_game=True,
        pitch=Pitch(
            title="10,000",
            idea="A hard opening, and you may ride on the last player's stake.",
            length="6 minutes a player",
            luck="Luck and judgement",
            suits="Gamblers who like big swings",
        ),
    ),
    "arcade": Preset(
        title="Arcade",
        blurb="Six dice always score; zilches add up.",
        is_rare=True,
        changes={"nothing": 500, "min_bank": 300, "third_zilch_penalty": 500},
    ),
    "tavern": Preset(
        title="Tavern",
        blurb="Short straights, and no final round.",
        is_rare=True,
        changes={
            "three_pairs": 0,
            "low_straight": 500,
            "high_straight": 750,
            "target": 4000,
            "final_round": False,
        },
    ),
    "five-thousand": Preset(
        title="5,000",
        blurb="Five dice, and an exact finish.",
        is_rare=True,
        changes={
            "dice": 5,
            "low_straight": 750,
            "high_straight": 750,
            "opening": 750,
            "hot_dice": "must",
            "exact_finish": True,
            "target": 5000,
        },
    ),
    "greed": Preset(
        title="Greed",
        blurb="Five dice, and you keep all that score.",
        is_rare=True,
        changes={"dice": 5, "more_of_a_kind": "none", "keep_all": True, "opening": 300, "target": 3000},
    ),
    "ten-turns": Preset(
        title="Ten Turns",
        blurb="The best score after ten rounds wins.",
        is_rare=True,
        changes={
            "more_of_a_kind": "add",
            "three_pairs": 750,
            "min_bank": 300,
            "rounds": 10,
            "target": 1_000_000,
        },
    ),
}
