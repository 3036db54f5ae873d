"""Good routes by iterated local search: settle, kick, settle again, and keep what is better.

The kicks come from a generator of our own with a fixed seed, so every platform finds the same
routes. Nothing here is trusted: a route is only ever offered to the incumbent, which prices it.
"""

from heapq import nsmallest

from princess.core.limits import Budget
from princess.sophie.methods.incumbent import Incumbent
from princess.sophie.methods.table import Table
from princess.sophie.methods.tour import Move, Tour

_NEAREST = 6
_LONGEST_SHORT_BLOCK = 30
# A worse order is sometimes kept, if by less than the cost ÷ (this × the number of rooms).
_STRICTNESS = 4


class RandomGenerator:
    """A linear congruential generator, whose high bits are used."""

    def __init__(self) -> None:
        self._state = 1

    def below(self, limit: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self._state >> 32) % limit


class LocalSearch:
    """A search that can be run a little at a time."""

    def __init__(self, table: Table, incumbent: Incumbent, budget: Budget) -> None:
        self._table, self._incumbent, self._budget = table, incumbent, budget
        self._random = RandomGenerator()
        near = []
        for room, away in enumerate(table.distance):
            budget.tick()
            closest = nsmallest(_NEAREST + 1, table.rooms, key=away.__getitem__)
            near.append([other for other in closest if other != room])
        self._tour = Tour(table, near, incumbent.order(table))
        self._low = self._tour.cost  # The least cost since the last restart.
        self._idle = 0
        self._settle_all()

    def run(self, kicks: int) -> None:
        self._budget.stage = "improving the route"
        tour, size = self._tour, len(self._table.rooms)
        if self._incumbent.method == "subset search":  # A narrow search leaves small faults.
            tour.adopt([*self._incumbent.order(self._table), 0])
            self._settle_all()
        for _ in range(kicks if size > 3 else 0):
            if self._incumbent.proved:
                return
            rooms, cost = tour.rooms, tour.cost
            tour.settle(tour.make(self._kick(size)), self._budget)
            self._idle += 1
            if tour.cost < self._low:
                self._low, self._idle = tour.cost, 0
                self._offer()
            elif tour.cost > cost + self._random.below(1000) * cost // (1000 * _STRICTNESS * size):
                tour.adopt(rooms)
            if self._idle > size:
                self._restart()

    def _kick(self, size: int) -> Move:
        """Exchange two neighbouring blocks: mostly short ones, sometimes of any length."""
        below = self._random.below
        reach = min(_LONGEST_SHORT_BLOCK, size // 3) if below(4) else size
        i = 1 + below(size - 2)
        j = i + below(min(reach, size - 1 - i))
        k = j + 1 + below(min(reach, size - 1 - j))
        return i, j, k, below(4) == 0, below(4) == 0

    def _restart(self) -> None:
        """Begin again from an order that mostly takes the best room for its distance."""
        table, order = self._table, [0]
        unseen, scale = list(table.rooms[1:]), max(table.chance)
        while unseen:
            self._budget.tick()
            away = table.distance[order[-1]]
            choices = nsmallest(
                1 if self._random.below(4) else 4,
                unseen,
                key=lambda room: away[room] * scale // table.chance[room],
            )
            order.append(choices[self._random.below(len(choices))])
            unseen.remove(order[-1])
        self._tour.adopt([*order, 0])
        self._settle_all()

    def _settle_all(self) -> None:
        self._budget.stage = "improving the route"
        try:
            self._tour.settle(self._tour.rooms, self._budget)
        finally:
            self._offer()
        self._low, self._idle = self._tour.cost, 0

    def _offer(self) -> None:
        if self._tour.cost < self._incumbent.cost:
            self._incumbent.offer_order(self._table, self._tour.rooms[:-1], "local search")
