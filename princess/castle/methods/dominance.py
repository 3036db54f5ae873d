"""A dominance index: a state that contains one already kept is no easier, and can go (tag 10DO).

For each room, one long integer marks the kept states that lack it. The kept states inside a new
one are those that lack every room it lacks: one AND a room, however many are kept.
"""

from collections.abc import Iterable

from princess.graphs.bits import members


class DominanceIndex:
    """States kept in order, all inside one set of rooms."""

    def __init__(self, rooms: int) -> None:
        self.rooms = rooms
        self.states: list[int] = []
        self._lacking = {1 << room: 0 for room in members(rooms)}
        self._all = 0

    def keep(self, state: int) -> None:
        mark = self._all + 1
        lacking = self._lacking
        for room in lacking:
            if not state & room:
                lacking[room] |= mark
        self._all |= mark
        self.states.append(state)

    def inside(self, state: int) -> int:
        """The kept states that lie inside this one, as a bit set of their places."""
        found = self._all
        for room, lacking in self._lacking.items():
            if not state & room:
                found &= lacking
                if not found:
                    break
        return found

    def keep_if_new(self, state: int) -> bool:
        """Keep a state unless it contains a kept one."""
        if self.inside(state):
            return False
        self.keep(state)
        return True


def index_for(state: int, indexes: Iterable[DominanceIndex]) -> DominanceIndex:
    """The index of the side that a state is on."""
    return next(kept for kept in indexes if state & kept.rooms)
