"""A second, plain reckoning of the scores from the moves alone. It borrows only what dice are worth."""

import zilch
from zilch.games.zilch.rules.scoring import scoring_of


class Accountant:
    def __init__(self, setup):
        self.rules = zilch.Rules.read(setup.rules)
        self.scoring = scoring_of(self.rules)
        self.members = {team.name: set(team.players) for team in setup.teams} or {
            p: {p} for p in setup.players
        }
        self.side_of = {player: side for side, players in self.members.items() for player in players}
        self.scores = dict.fromkeys(self.members, 0)
        self.zilches = dict.fromkeys(self.members, 0)
        self.bets, self.before = {}, None
        self._begin(next(iter(self.members)))

    def _begin(self, side):
        self.side, self.stake, self.combos = side, 0, set()
        self.doubled = self.has_stolen = False
        self.call, self.set, self.dice_left = None, (), self.rules.dice

    def enter(self, move):
        side = self.side_of[move.by]
        match move.do:
            case "roll":
                self._judge(list(move.dice))
            case "sabotage":
                self.roll[self.roll.index(move.face)] = move.dice[0]
                self._judge(self.roll)
            case "keep":
                self._keep(next(keep for keep in self._keeps() if keep.dice == move.dice))
            case "bank":
                banked = self.stake * (2 if self.doubled else 1)
                self.scores[side] += banked
                self.zilches[side] = 0
                self._end(banked)
            case "timeout":
                self._zilch()
            case "double_down":
                self.doubled = True
            case "piggyback":
                self.stake, self.dice_left = self.before["stake"], self.before["dice_left"]
            case "call":
                self.call = self.scoring.combos[move.combo]
            case "catch":
                self._pay(self.side, side, 100)
            case "bet":
                self.bets[side] = 0
            case "leave":
                self.members[side].remove(move.by)
                if not self.members[side]:
                    self.bets.pop(side, None)
                    if side == self.side:
                        self._end(0)

    def _judge(self, roll):
        self.roll = roll
        wins = any(roll.count(int(name[2])) >= int(name[0]) for name in self.rules.instant_win)
        if not wins and not self._keeps():
            self._zilch()

    def _keeps(self):
        prize = self.call.points if self.call else 0
        room = self.rules.target - self.scores[self.side] - self.stake - prize
        return [
            keep
            for keep in self.scoring.keeps(self.roll, self.set)
            if not (self.call and not self.scoring.contains(keep.dice, self.call))
            and not (self.rules.exact_finish and keep.points > room)
        ]

    def _keep(self, keep):
        self.stake += keep.points + (self.call.points if self.call else 0)
        self.call = None
        self.combos |= set(keep.combos)
        self.set += keep.added
        for name in keep.combos:
            if self.rules.add_to_set and name[1:2] == "x":
                self.set = (int(name[2]),) * int(name[0])
        self.dice_left -= len(keep.dice)
        if not self.dice_left:
            self.set, self.dice_left = (), self.rules.dice
        before, ignored = self.before, set() if self.rules.steal_singles else {"1", "5"}
        is_open = before and before["banked"] and before["side"] != self.side and self.members[before["side"]]
        if (
            self.rules.steal
            and is_open
            and not self.has_stolen
            and set(keep.combos) & before["combos"] - ignored
        ):
            self._pay(before["side"], self.side, before["banked"] // 2)
            self.has_stolen = True

    def _zilch(self):
        if self.doubled:
            at_risk = max(0, self.scores[self.side]) if self.rules.double_down == "total" else self.stake
            self.scores[self.side] -= 2 * at_risk
        self.zilches[self.side] += 1
        if self.zilches[self.side] % 3 == 0:
            self.scores[self.side] -= self.rules.third_zilch_penalty
        self._end(0)

    def _end(self, banked):
        self.before = {"side": self.side, "banked": banked, "stake": self.stake, "combos": self.combos}
        self.before["dice_left"] = self.dice_left
        if self.side in self.bets:
            self.bets[self.side] = banked
        sides = list(self.members)
        later = [side for side in sides[sides.index(self.side) + 1 :] if self.members[side]]
        if not later:
            best = [side for side, banked in self.bets.items() if banked == max(self.bets.values()) > 0]
            for loser in self.bets if len(best) == 1 else ():
                self._pay(loser, best[0], self.rules.bet)
            self.bets = {}
        self._begin(next((side for side in later + sides if self.members[side]), None))

    def _pay(self, source, to, points):
        self.scores[source] -= points
        self.scores[to] += points
