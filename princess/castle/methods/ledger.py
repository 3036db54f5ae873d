"""The fewest looks, in all, that each princess costs when hunted alone (tag 10LE).

Princesses on different sides or in different wings never share a room, so their costs add, and
a night pays at most k. One search prices every state, because routes can be walked backwards
(tag 10RV): some looks catch her from the rooms X exactly when the same looks, reversed and played
from a whole side, end in a state that avoids X. So list the states reachable from whole sides,
cheapest first. The price of X is the cost of the first that avoids it.
"""

import math
from collections import defaultdict
from collections.abc import Iterator

from princess.castle.methods.board import Board, Options
from princess.castle.methods.dominance import DominanceIndex
from princess.core.limits import Budget
from princess.graphs.bits import members

_STEPS_PER_STATE = 30
_MOST_FOLLOW_UPS = 8  # More would overlap, and cost more than trying every look.


class Ledger:
    """The prices for one wing. While it is unfinished they are lower bounds."""

    def __init__(self, board: Board, sides: list[int], looks: int) -> None:
        self.sides, self._looks = sides, looks
        self._indexes = [DominanceIndex(side) for side in sides]
        self._boards = {side: board.into(sides[at - 1]) for at, side in enumerate(sides)}
        self._cost = dict.fromkeys(sides, 0)
        self._last_look = dict.fromkeys(sides, 0)
        self._waiting = defaultdict(list, {0: list(sides)})
        self.floor: float = 0  # Every cheaper state is kept, or contains one that is.
        self._prices: dict[int, float] = {0: 0}
        self.finished = False

    @property
    def entries(self) -> int:
        return len(self._cost) + len(self._prices)

    def extend(self, steps: int, most_options: int, budget: Budget) -> None:
        """List more states, for about this many steps."""
        if self.finished:
            return
        self._prices = {0: 0}
        stop = budget.steps + steps
        for cost, state in self._cheapest_first(budget):
            kept = self._indexes[not state & self.sides[0]]
            if kept.inside(state):
                continue
            board = self._boards[kept.rooms]
            options = self._options(board, state, most_options, budget)
            if options is None:
                self._waiting[cost].append(state)
                return
            kept.keep(state)
            board.reserve(self.entries + len(options), budget)
            for look, after in options.items():
                total = cost + look.bit_count()
                if total < self._cost.get(after, math.inf):
                    self._cost[after], self._last_look[after] = total, look
                    self._waiting[total].append(after)
            if budget.steps > stop:
                return
        self.floor = self._cost.get(0, math.inf)
        self.finished = True

    def _options(self, board: Board, state: int, most: int, budget: Budget) -> Options | None:
        """The looks that build on all of last night's, or None if there are too many."""
        options: Options = {}
        for needed in self._follow_ups(board, state):
            if spare := self._looks - needed.bit_count():
                others, complete = board.options(state ^ needed, spare, most, budget)
                if not complete:
                    return None
                options.update(zip(map(needed.__or__, others), others.values(), strict=True))
            else:
                options[needed] = board.after(state ^ needed)
        budget.tick(_STEPS_PER_STATE + len(options))
        return options

    def _follow_ups(self, board: Board, state: int) -> set[int]:
        """A look must hold one of these, or a room of last night's was looked in for nothing.

        The same state is then reached more cheaply without that room (tag 10WA).
        """
        moves, near, looks, found = board.moves, board.near, self._looks, {0}
        for room in members(self._last_look[state]):
            cleared = (one for one in moves[room] if not state >> one & 1)
            guards = {near[gain] & state for one in cleared for gain in moves[one]}
            if 0 not in guards:
                found = {a | b for a in found for b in guards if (a | b).bit_count() <= looks}
            if len(found) > _MOST_FOLLOW_UPS:
                return {0}
        return found

    def _cheapest_first(self, budget: Budget) -> Iterator[tuple[int, int]]:
        while self._waiting and (cost := min(self._waiting)) < self._cost.get(0, math.inf):
            self.floor = cost
            states = self._waiting[cost]
            states.sort(key=int.bit_count, reverse=True)
            while states:
                budget.tick()
                if self._cost[state := states.pop()] == cost:
                    yield cost, state
            del self._waiting[cost]

    def cheaper_than(self, floor: int) -> dict[int, int]:
        """The states kept, with their costs."""
        kept = (state for index in self._indexes for state in index.states)
        return {state: self._cost[state] for state in kept if self._cost[state] < floor}

    def price(self, missed: int) -> float:
        """The looks still needed in this wing, after tonight's have missed these rooms."""
        total: float = 0
        for kept in self._indexes:
            rooms = missed & kept.rooms
            if (price := self._prices.get(rooms)) is None:
                avoiding = kept.inside(~rooms)
                first = (avoiding & -avoiding).bit_length() - 1
                price = self._cost[kept.states[first]] if avoiding else self.floor
                self._prices[rooms] = price
            total += price
        return total
