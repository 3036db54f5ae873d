"""When a skipped room is too late (tags 30DL and 30SL).

A room could have been slipped into any leg already walked. That would have reached it sooner and
delayed the others then unseen by the detour. Its *deadline* is the last time at which waiting is
no worse than every such slip, so no best route reaches a room after its deadline.

With no short cuts, taking a room out of its old place can delay those after it too, but by no more
than the table's `slack`. So that is added to the detour.

A room's *margin* is its chance × the time by which a quickest way there would beat its deadline.
That needs no division, so all the margins lie side by side in one integer and change at once. The
top bit of a room's lane says that it is unseen, and is borrowed if the margin falls below 0.
"""

from collections.abc import Iterable
from operator import mul

from princess.core.limits import Budget
from princess.sophie.methods.table import Table


class Deadlines:
    """`first` is the margins before any leg, when no room has a deadline."""

    def __init__(self, table: Table, budget: Budget) -> None:
        self._distance, chance = table.distance, table.chance
        longest = max(max(map(max, rows)) for rows in (table.distance, table.quickest))
        whole = sum(chance) + table.flat.home_chance
        size = (8 * (1 + longest + table.slack) * whole).bit_length() // 8 + 1
        self._top = 8 * size - 1
        self.size = 5 * len(chance) ** 2 * size
        budget.reserve(table.size + self.size)

        def packed(numbers: Iterable[int]) -> int:
            return int.from_bytes(b"".join([n.to_bytes(size, "little") for n in numbers]), "little")

        self._ones, self._chances = packed([1] * len(chance)), packed(chance)
        self._tops = self._ones << self._top
        self.first = (self._ones - 1) * (3 << self._top - 1)
        self._rooms: list[tuple[int, int, int, int, int]] = []
        for room, column in enumerate(zip(*table.distance, strict=True)):
            budget.tick()
            inward = [far + table.slack for far in column]
            onward = packed(map(mul, chance, table.quickest[room]))
            own = self._tops - onward - packed(map(mul, chance, inward))
            top = 1 << 8 * size * room + self._top
            self._rooms.append((packed(table.distance[room]), packed(inward), onward, own, top))

    def after_leg(self, margins: int, here: int, there: int, unseen: int) -> int | None:
        """The margins after a leg begun with this chance unseen, or None if a room is too late."""
        outward, _, before, _, _ = self._rooms[here]
        _, inward, onward, own, top = self._rooms[there]
        leg, tops = self._distance[here][there], self._tops
        waiting = margins & tops
        old = (margins | tops) + before - onward - leg * self._chances
        if old & waiting != waiting:
            return None
        new = (outward + inward - leg * self._ones) * unseen + own
        if new & waiting != waiting:
            return None
        waiting ^= top
        lanes = waiting - (waiting >> self._top)
        excess = (old | tops) - (new & lanes)
        earlier = excess & waiting
        return (old & lanes | waiting) - (excess & earlier - (earlier >> self._top))
