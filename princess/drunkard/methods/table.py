"""The numbered teams, and the exact time of every position."""

from fractions import Fraction
from math import inf
from operator import floordiv, mul
from typing import cast

from princess.core.limits import Budget
from princess.drunkard.rules import Rules, Team
from princess.graphs.numbers import whole_numbers

Policy = list[list[int]]

TURN = 1 << 40
_NEVER = cast(int, inf)  # Long odds can make a time greater than any whole number put here.
_BYTES_A_POSITION = 1500


class Table:
    """`times` are by team and then by his room, with None where he may get away.

    `lost` lists those rooms for each team that is to move, and `risky` for each that has moved.
    A *rough* time is rounded down to a whole number, of which `TURN` make a turn.
    """

    def __init__(self, rules: Rules, budget: Budget) -> None:
        held = rules.count_teams() * (len(rules.moves) * _BYTES_A_POSITION + 8 * rules.cops)
        budget.reserve(held)
        self.rules = rules
        self.number: dict[Team, int] = {}
        for team in rules.teams():
            budget.tick()
            self.number[team] = len(self.number)
        self.teams = list(self.number)
        self.choices: list[list[int]] = []
        self.lost: list[list[int]] = []
        for team in self.teams:
            self.choices.append([self.number[moved] for moved in rules.team_moves(team)])
            self.lost.append(rules.unguarded(team))
            held += 8 * len(self.choices[-1])
            budget.reserve(held)
            budget.tick(len(self.choices[-1]))
        self.risky = self.lost
        self.times: list[list[Fraction | None]] = []
        self.rough: list[list[int]] = []

    def wait(self, team: int, prey: int) -> Fraction | None:
        if prey in self.teams[team]:
            return Fraction(0)
        if prey in self.risky[team]:
            return None
        walk, times = self.rules.walk, self.times[team]
        unit, amounts = whole_numbers([times[room] or 0 for room in walk.moves[prey]])
        return Fraction(sum(map(mul, amounts, walk.odds[prey])), unit * walk.totals[prey])

    def rough_waits(self, team: int, times: list[int]) -> list[int]:
        """The waits that go with these rough times, rounded down."""
        waits = list(map(floordiv, self.rules.walk.ahead(times), self.rules.walk.totals))
        for room in self.risky[team]:
            waits[room] = _NEVER
        for room in self.teams[team]:
            waits[room] = 0
        return waits

    def best_start(self) -> tuple[Team, Fraction]:
        """Of the teams that leave fewest rooms lost the quickest, and its expected time."""
        fewest, size = min(map(len, self.lost)), len(self.rules.moves)
        sums = {at: sum(self.rough[at]) for at, lost in enumerate(self.lost) if len(lost) == fewest}
        close = min(sums.values()) + size
        total, team = min((_sum(self.times[at]), at) for at in sums if sums[at] < close)
        return self.teams[team], total / size


def _sum(times: list[Fraction | None]) -> Fraction:
    unit, amounts = whole_numbers([time or 0 for time in times])
    return Fraction(sum(amounts), unit)
