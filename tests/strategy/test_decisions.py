import zilch
from zilch.strategy.coach import desk
from zilch.strategy.solver.background import solved

from ..rigging import moves


def test_a_review_lists_each_choice_once_and_keeps_the_list_out_of_its_json():
    solved(zilch.Rules.read("classic"))
    script = "A roll 123456, A keep 123456, A bank, B roll 223346, A roll 122346, A keep 1, A roll 22346"
    review = desk.review(zilch.Record.read({"players": ["A", "B"], "moves": moves(script)}))
    banked, rolled = review.decisions
    assert (banked.move, banked.played, banked.best, banked.hot_dice) == (1, "bank", "roll", True)
    assert banked.spread > banked.cost == review.mistakes[0].cost
    assert (rolled.kept, rolled.best_kept, rolled.hot_dice, rolled.cost) == ((1,), (1,), False, 0)
    assert "decisions" not in review.model_dump()
