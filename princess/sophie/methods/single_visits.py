"""No short cuts: depth-first branch and bound over Hamiltonian paths.

It finds a first route or shows that there is none, and proves a route best where doors are few.
Until it has a route it follows Warnsdorff's rule: go to the room with the fewest ways on. A partial
route is dropped if its rooms and last room were reached as cheaply before, if the rooms left are
cut off or hold too many dead ends, or if the entry bound (tag 30EN) shows that it cannot win.
"""

from collections.abc import Iterator
from itertools import chain, pairwise, repeat

from princess.core.limits import Budget
from princess.graphs.bits import bits, members
from princess.sophie.methods.first_routes import by_ratio
from princess.sophie.methods.rotations import rotations
from princess.sophie.rules import Flat, splits_too_far

_BYTES_PER_STATE = 200
_BYTES_PER_CHOICE = 100


def find_cut(flat: Flat) -> list[int] | None:
    """Rooms without which the flat falls into too many pieces, if an obvious choice does it.

    One colour of a chequered flat is such a choice: a walk's rooms alternate between the two.
    """
    odd, queue = {flat.start: False}, [flat.start]
    for room in queue:
        for near in flat.doors[room]:
            if near not in odd:
                odd[near] = not odd[room]
                queue.append(near)
    colours = (sorted(room for room in odd if odd[room] == side) for side in (False, True))
    return next((cut for cut in ([], [flat.start], *colours) if splits_too_far(flat, cut)), None)


def first_path(flat: Flat, budget: Budget) -> list[int] | None:
    """Some walk with no short cuts, or None if there is none."""
    # Where every two rooms share a door, as in published tables, any order will do at once.
    in_order = [flat.start, *flat.wanted]
    if flat.home is not None and flat.home != in_order[-1]:
        in_order.append(flat.home)
    if all(there in flat.doors[here] for here, there in pairwise(in_order)):
        return in_order
    budget.stage = "finding a first route"
    # Backtracking has a start, as it needs only a step a room if it makes no mistake.
    start = repeat(None) if flat.plan.one_way else repeat(None, len(flat.doors))
    turns = zip(PathSearch(flat, None, budget), chain(start, rotations(flat, budget)), strict=False)
    return next(filter(None, chain.from_iterable(turns)), None)


class PathSearch:
    """Iterate to get ever cheaper walks, with None between them so that the caller can stop."""

    def __init__(self, flat: Flat, to_beat: int | None, budget: Budget) -> None:
        self._flat, self._to_beat, self._budget = flat, to_beat, budget
        set_bytes = len(flat.doors) // 7
        self._held = len(flat.doors) * (_BYTES_PER_STATE + 3 * set_bytes)
        self._state_bytes = _BYTES_PER_STATE + set_bytes
        budget.reserve(self._held)
        self._near, self._beside = [], []  # Where a room's doors lead; and whichever way they run.
        for doors, entrances in zip(flat.doors, flat.entrances, strict=True):
            budget.tick()
            self._near.append(near := bits(doors))
            self._beside.append(near | bits(entrances) if flat.plan.one_way else near)
        self._entry = [min(doors.values(), default=0) for doors in flat.entrances]
        likely = {room: self._entry[room] for room in flat.wanted if flat.chance[room]}
        unlikely = [room for room in flat.wanted if not flat.chance[room]]
        self._queue = by_ratio(likely, flat.chance) + unlikely
        self._cheapest: dict[tuple[int, int], int] = {}

    def __iter__(self) -> Iterator[list[int] | None]:
        flat = self._flat
        walk: list[int] = []
        weight = sum(flat.chance[room] for room in self._queue) + flat.home_chance
        # A room to enter, with the state it is entered from: the length of the walk, the rooms
        # unseen, their chance, and the cost. The start is entered from nowhere, for nothing.
        unseen = bits((flat.start, *self._queue))
        waiting = [(flat.start, (0, unseen, weight + flat.chance[flat.start], 0))]
        careful = self._to_beat is not None  # The tests are slow, so wait until they are needed.
        while waiting:
            self._budget.tick()
            here, (place, unseen, weight, cost) = waiting.pop()
            careful = careful or place < len(walk)
            walk[place:] = [here]
            cost += flat.doors[walk[-2]][here] * weight if place else 0
            unseen, weight = unseen ^ 1 << here, weight - flat.chance[here]
            if not unseen:
                yield self._finished(walk, cost)
            elif not careful or self._is_hopeful(here, unseen, weight, cost):
                state = place + 1, unseen, weight, cost
                waiting += [(room, state) for room in reversed(self._choices(here, unseen))]
                self._budget.reserve(self._held + len(waiting) * _BYTES_PER_CHOICE)
                yield None

    def _finished(self, walk: list[int], cost: int) -> list[int] | None:
        flat, home = self._flat, self._flat.home
        if home is not None and home != walk[-1]:
            if home not in flat.doors[walk[-1]]:
                return None
            walk, cost = [*walk, home], cost + flat.doors[walk[-1]][home] * flat.home_chance
        if self._to_beat is not None and cost >= self._to_beat:
            return None
        self._to_beat = cost
        return list(walk)

    def _choices(self, here: int, unseen: int) -> list[int]:
        doors, chance = self._flat.doors[here], self._flat.chance
        lengths = {room: doors[room] for room in members(self._near[here] & unseen)}
        rooms = by_ratio({room: lengths[room] for room in lengths if chance[room]}, chance)
        rooms += [room for room in lengths if not chance[room]]
        if self._to_beat is None:
            home = 0 if self._flat.home is None else 1 << self._flat.home
            rooms.sort(key=lambda room: (self._near[room] & (unseen | home)).bit_count())
        return rooms

    def _is_hopeful(self, here: int, unseen: int, weight: int, cost: int) -> bool:
        known = self._cheapest.get((unseen, here))
        if known is not None and (self._to_beat is None or known <= cost):
            return False
        if self._budget.fits(self._held + 2 * len(self._cheapest) * self._state_bytes):
            self._cheapest[unseen, here] = cost
        if self._to_beat is not None:
            for room in self._queue:
                if unseen >> room & 1:
                    cost += self._entry[room] * weight
                    weight -= self._flat.chance[room]
            if self._flat.home is not None:
                cost += self._entry[self._flat.home] * weight
            if cost >= self._to_beat:
                return False
        return self._can_be_finished(here, unseen)

    def _can_be_finished(self, here: int, unseen: int) -> bool:
        """False if the rooms unseen are not connected, or too many of them are dead ends."""
        near, home = self._beside, self._flat.home
        if unseen.bit_count() == 1:
            return True
        if home is not None and not near[home] & unseen:
            return False
        ends = unseen | 1 << here | (0 if home is None else 1 << home)
        spare_dead_ends = int(home is None)
        waiting, left = unseen & -unseen, unseen & unseen - 1
        while waiting:
            doors = near[waiting.bit_length() - 1]
            waiting ^= 1 << waiting.bit_length() - 1
            spare_dead_ends -= (doors & ends).bit_count() < 2
            waiting, left = waiting | doors & left, left & ~doors
        return not left and spare_dead_ends >= 0
