"""What the checks of sets of rooms share: a cap on the work, the looks to try, and a lookup."""

import math
from collections.abc import Iterable
from functools import reduce
from operator import or_

from princess.castle.rules import Rules
from princess.core.claims import Unchecked
from princess.core.document import Entry
from princess.graphs.bits import bits, members

_FREE_STEPS = 3_000_000
_MOST_KEPT = 2_000_000


class Allowance:
    """A few lines can hide exponential work, so the work allowed grows with the evidence."""

    def __init__(self, rules: Rules, steps: int = _FREE_STEPS) -> None:
        self._left = steps
        self._weight = 1 + len(rules.moves) // 256  # Longer sets take longer, and more memory.
        self.spend(len(rules.moves))

    def sets(self, lists: Entry | list[list[int]], rules: Rules, steps_per_room: int) -> list[int]:
        """Lists of rooms as bit sets. Each room listed earns some steps."""
        if isinstance(lists, Entry):
            lists = [rooms.rooms(rules.plan) for rooms in lists.items()]
        self._left += steps_per_room * sum(len(set(rooms)) for rooms in lists)
        self.spend(len(lists))
        return list(map(bits, lists))

    def spend(self, entries: int) -> None:
        """Pay for one pass over a table."""
        self._left -= entries * self._weight
        if self._left < 0 or entries * self._weight > _MOST_KEPT:
            raise Unchecked("checking this evidence would take too long for its size")


class Shelf:
    """States, each with a number, such as its night or its cost."""

    def __init__(self, numbered: Iterable[tuple[int, int]], allowance: Allowance) -> None:
        self._allowance = allowance
        in_order = sorted(numbered)
        self._numbers = [number for number, _ in in_order]
        rooms = reduce(or_, (state for _, state in in_order), 0)
        width = rooms.bit_length()
        allowance.spend(len(in_order) * width // 256)
        rows = "".join(f"{state:0{width}b}" for _, state in in_order)
        # Each room, with the places of the states that hold it.
        self._holders = [(1 << room, int(rows[~room::-width], 2)) for room in members(rooms)]
        self._known: dict[int, float] = {}

    def least_inside(self, state: int) -> float:
        """The least number of a state that lies inside this one, or infinity."""
        if state not in self._known:
            self._allowance.spend(len(self._holders) // 4 + 1)
            sticking_out = 0
            for room, places in self._holders:
                if not state & room:
                    sticking_out |= places
            first = (sticking_out + 1 & ~sticking_out).bit_length() - 1
            if len(self._known) > _MOST_KEPT // 4:
                self._known.clear()
            self._known[state] = self._numbers[first] if first < len(self._numbers) else math.inf
        return self._known[state]


class Nights:
    """Plays one night from a state in every way that matters."""

    def __init__(self, rules: Rules, allowance: Allowance, into: Iterable[int] = ()) -> None:
        """`into` holds all the rooms that the states lead to, if that is not every room."""
        self._looks, self._allowance = rules.looks, allowance
        rooms = into or range(len(rules.moves))
        self._origins = [(1 << room, bits(rules.origins[room])) for room in rooms]

    def after(self, state: int) -> dict[int, int]:
        """Tomorrow's state for each look that is a union of sets of guards (tag 10GU)."""
        reached, cleared = 0, {0: 0}
        self._allowance.spend(len(self._origins) // 4 + 1)
        for room, origins in self._origins:
            if guards := origins & state:
                reached |= room
                if guards.bit_count() <= self._looks:
                    self._allowance.spend(len(cleared))
                    # A look that covers earlier guards is also made by adding to their union.
                    for look, rooms in list(cleared.items()):
                        if (wider := look | guards).bit_count() <= self._looks:
                            cleared[wider] = cleared.get(wider, 0) | rooms | room
        return {look: reached ^ rooms for look, rooms in cleared.items()}
