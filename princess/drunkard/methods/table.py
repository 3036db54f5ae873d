"""The numbered teams, and the exact time of every position."""

from fractions import Fraction

from princess.core.limits import Budget
from princess.drunkard.rules import Rules, Team

Policy = list[list[int]]

_BYTES_A_POSITION = 1500


class Table:
    """`times` and `waits` are by team and then by his room, with None where he may get away.

    `waits`, and the `sums` of each team's times, are whole numbers of which `unit` make a turn.
    `lost` lists those rooms for each team that is to move, and `risky` for each that has moved.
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
        self.waits: list[list[int | None]] = []
        self.sums: list[int] = []
        self.unit, self.held = 1, held

    def best_start(self) -> tuple[Team, Fraction]:
        """Of the teams that leave fewest rooms lost the quickest, and its expected time."""
        _, total, team = min(zip(map(len, self.lost), self.sums, self.teams, strict=True))
        return team, Fraction(total, self.unit * len(self.rules.moves))
