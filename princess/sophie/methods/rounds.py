"""The general method: rounds of a better route, a better bound and a wider search.

Each round does more of all three than the last, so an easy flat is proved quickly and a hard one
always has something to show. The effort depends only on the number of rooms and of the round.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from princess.core.limits import Budget
from princess.sophie.methods.incumbent import Incumbent
from princess.sophie.methods.local_search import LocalSearch
from princess.sophie.methods.multipliers import LagrangeMultipliers
from princess.sophie.methods.subsets import search_subsets
from princess.sophie.methods.table import Table


@dataclass(frozen=True)
class Effort:
    """Kicks for each room; the tuning's (fineness, passes); the bound's fineness; the width."""

    kicks: int
    rehearsal: tuple[int, int]
    fineness: int
    width: int
    barring: bool = True  # It makes later passes slower, so the first tuning goes without.


def efforts() -> Iterator[Effort]:
    yield Effort(1, (2, 6), 4, 600, barring=False)
    yield Effort(1, (2, 18), 14, 8_000)
    yield Effort(3, (4, 14), 40, 100_000)
    effort = Effort(6, (6, 10), 50, 250_000)
    while True:
        yield effort
        rehearsal = min(50, 3 * effort.rehearsal[0] // 2), 10
        effort = replace(
            effort, kicks=2 * effort.kicks, rehearsal=rehearsal, width=2 * effort.width
        )


def close_the_gap(table: Table, incumbent: Incumbent, budget: Budget) -> None:
    """Improve the incumbent until it is proved, or raise LimitReached."""
    size = len(table.rooms)
    # The larger the flat, the less hope of a proof, so the more of the work goes to the route.
    kicks = size * min(30, 1 + size**4 // 5_000_000)
    local = LocalSearch(table, incumbent, budget)
    multipliers = None
    for effort in efforts():
        local.run(kicks * effort.kicks)
        if incumbent.proved:
            return
        multipliers = multipliers or LagrangeMultipliers(table, incumbent, budget)
        multipliers.rehearse(*effort.rehearsal)
        if effort.barring:
            multipliers.bar_circuits()
        estimate = multipliers.estimate(effort.fineness)
        if not incumbent.proved:
            search_subsets(table, estimate, effort.width, incumbent, budget)
        if incumbent.proved:
            return
        del estimate
