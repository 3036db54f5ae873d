"""States as bit sets, and the only looks worth trying (tag 10GU).

A room is impossible tomorrow exactly when all its guards, the rooms possible tonight that
lead to it, are looked in. Any look can be cut down to a union of whole sets of guards without
changing tomorrow's state, so only those unions are tried. There are far fewer than k-subsets.
"""

from collections import defaultdict
from copy import copy
from heapq import nlargest
from typing import TypeAlias

from princess.castle.methods.pacing import paced
from princess.castle.rules import Moves
from princess.core.limits import Budget
from princess.graphs.bits import bits, members

# A search, its options for one state, and a second search or a ledger can be alive together.
_TABLES_AT_ONCE = 3
_BYTES_PER_ENTRY = 260
_SHORT_LOOP = 2000

Options: TypeAlias = dict[int, int]  # Tomorrow's state after each look.


class Board:
    """The moves as bit sets."""

    def __init__(self, moves: Moves, origins: Moves, budget: Budget) -> None:
        # An entry holds up to three sets, and Python keeps 30 bits in 4 bytes.
        self._entry_bytes = _BYTES_PER_ENTRY + 3 * 4 * len(moves) // 30
        self.reserve(len(moves), budget)
        self.moves = moves
        self.near = [bits(near) for near in paced(moves, budget)]
        before = self.near if origins is moves else map(bits, paced(origins, budget))
        self._rooms = [(1 << room, near) for room, near in enumerate(before)]

    def into(self, side: int) -> "Board":
        """A board for states that lead into one side. It is quicker for ignoring other rooms."""
        board = copy(self)
        board._rooms = [self._rooms[room] for room in members(side)]
        return board

    def reserve(self, entries: int, budget: Budget) -> None:
        """Raise LimitReached unless a table of this many states fits in its share of memory."""
        budget.reserve(_TABLES_AT_ONCE * entries * self._entry_bytes)

    def after(self, missed: int) -> int:
        """Tomorrow's state, from the rooms that tonight's look missed."""
        return sum(room for room, near in self._rooms if near & missed)

    def options(self, state: int, looks: int, most: int, budget: Budget) -> tuple[Options, bool]:
        """Tomorrow's state after each look worth trying, and whether that is all of them.

        Past `most` looks, only those that clear most rooms for their size are kept. The states
        given may then hold a few rooms too many, so a strategy built on them can win early.
        """
        reached, guarded = 0, defaultdict[int, int](int)
        for room, near in self._rooms:
            if guards := near & state:
                reached |= room
                if guards.bit_count() <= looks:
                    guarded[guards] |= room
        cleared, complete = {0: 0}, True
        # Only a look with some to spare can grow. A full one can still cover more guards.
        spare, full = [0], list[int]()
        work = len(self._rooms) // 4
        for guards, rooms in guarded.items():
            work += len(cleared)
            if work > _SHORT_LOOP:
                self.reserve(2 * len(cleared), budget)
                budget.tick(work // 8)
                work = 0
            if guards.bit_count() < looks:
                for look in full:
                    if look & guards == guards:
                        cleared[look] |= rooms
            for look in spare[:] if len(spare) < _SHORT_LOOP else paced(spare[:], budget):
                wider = look | guards
                if (size := wider.bit_count()) <= looks:
                    if wider in cleared:
                        cleared[wider] |= cleared[look] | rooms
                    else:
                        cleared[wider] = cleared[look] | rooms
                        (spare if size < looks else full).append(wider)
            if len(cleared) > most:
                cleared, complete = _most_promising(cleared, most // 2, budget), False
                spare, full = ([*filter(cleared.__contains__, some)] for some in (spare, full))
        budget.tick(work // 8)
        return {look: rooms ^ reached for look, rooms in cleared.items()}, complete


def _most_promising(cleared: dict[int, int], count: int, budget: Budget) -> dict[int, int]:
    def promise(look: int) -> int:
        return 2 * cleared[look].bit_count() - look.bit_count()

    return {look: cleared[look] for look in (0, *nlargest(count, paced(cleared, budget), promise))}
