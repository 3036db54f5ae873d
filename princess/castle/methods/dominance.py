"""A dominance index: a state that contains one already kept is no easier, and can go (tag 10DO).

For each room, one long integer marks the kept states that lack it. The kept states inside a new
one are those that lack every room it lacks: one AND a room, however many are kept.

Older states are put on a shelf that seldom changes, so the ANDs for a slice of rooms can be
remembered. Only the short integers of the recent states are gone through room by room.
"""

from collections.abc import Iterable
from operator import and_

from princess.castle.methods.slices import Combined, slices
from princess.graphs.bits import members

_MOST_RECENT = 512


class DominanceIndex:
    """States kept in order, all inside one set of rooms."""

    def __init__(self, rooms: int) -> None:
        self.rooms = rooms
        self.states: list[int] = []
        self._recent = {1 << room: 0 for room in members(rooms)}
        self._all_recent = self._shelved = 0
        self._shelf: dict[int, int] = {}
        self._slices, self._lacking = slices(rooms), Combined(self._shelf, and_, 0)

    def keep(self, state: int) -> None:
        mark = self._all_recent + 1
        lacking = self._recent
        for room in lacking:
            if not state & room:
                lacking[room] |= mark
        self._all_recent |= mark
        self.states.append(state)
        if len(self.states) - self._shelved == _MOST_RECENT:
            self._shelve()

    def _shelve(self) -> None:
        for room, lacking in zip(members(self.rooms), self._recent.values(), strict=True):
            self._shelf[room] = self._shelf.get(room, 0) | lacking << self._shelved
        self._recent = dict.fromkeys(self._recent, 0)
        self._all_recent, self._shelved = 0, len(self.states)
        self._lacking = Combined(self._shelf, and_, (1 << self._shelved) - 1)

    def _shelved_inside(self, state: int) -> int:
        return self._shelved and self._lacking.over(~state, self._slices)

    def _recent_inside(self, state: int) -> int:
        found = self._all_recent
        for room, lacking in self._recent.items():
            if not state & room:
                found &= lacking
                if not found:
                    break
        return found

    def first_inside(self, state: int) -> int | None:
        """The earliest kept state that lies inside this one."""
        found = self._shelved_inside(state) or self._recent_inside(state) << self._shelved
        return self.states[(found & -found).bit_length() - 1] if found else None

    def count_inside(self, state: int) -> int:
        return self._shelved_inside(state).bit_count() + self._recent_inside(state).bit_count()

    def any_inside(self, state: int) -> bool:
        return bool(self._shelved_inside(state) or self._recent_inside(state))

    def keep_if_new(self, state: int) -> bool:
        """Keep a state unless it contains a kept one."""
        if self.any_inside(state):
            return False
        self.keep(state)
        return True


def index_for(state: int, indexes: Iterable[DominanceIndex]) -> DominanceIndex:
    """The index of the side that a state is on."""
    return next(kept for kept in indexes if state & kept.rooms)
