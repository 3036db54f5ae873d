"""The ng-route relaxation: a lower bound on finishing from anywhere (tags 30LR and 30LB).

An ng-route (the book's *loose route*) must collect the right level in all, but may skip some rooms
and repeat others. Each visit earns the room's Lagrange multiplier (its *prize*). A true route earns
each once, so its cost is at least the multipliers of its rooms plus the least value (cost less
earnings) of an ng-route. That holds whatever the multipliers are.

To stop a route from shuttling between two rooms, each room has a small ng-neighbourhood (the rooms
it *minds*). A room may recur only if it is outside the neighbourhood of some room in between. The
method is Baldacci, Mingozzi and Roberti's. Routes are built from their ends, one level at a time.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from operator import itemgetter
from typing import TypeAlias

from princess.core.limits import Budget
from princess.graphs.bits import bits, members
from princess.sophie.evidence import Bound, LooseRoutes
from princess.sophie.methods.levels import Levels
from princess.sophie.methods.table import Table

# A loose route: its value, the rooms barred from coming just before it, its first room, the rest.
Ending: TypeAlias = "tuple[int, int, int, Ending | None]"
Endings: TypeAlias = tuple[Ending, ...]  # Unlike lists, these cost the garbage collector nothing.
# Other rooms, each after its distance, nearest first.
Nearest: TypeAlias = list[tuple[int, int]]

_FIRST_NEIGHBOURHOOD, _LARGEST_NEIGHBOURHOOD = 3, 5
_LONGEST_CIRCUIT = 10
_ROUTES_REPORTED = 4
_VALUE = itemgetter(0)


@dataclass(frozen=True)
class Estimate:
    """The loose routes for one choice of multipliers, which like values are costs times `scale`.

    Attributes:
        endings: For each level and first room, the endings that no other beats, by rising value.
        lowest: The least value at each level.
        by_distance: For each room, the others that are wanted.
        neighbourhoods: The ng-neighbourhoods, as bit sets.
        routes: The best whole routes, each with its value plus all the multipliers, least first.
        size: About how many bytes this holds.
    """

    scale: int
    levels: Levels
    multipliers: list[int]
    endings: dict[int, list[Endings]]
    lowest: dict[int, int]
    by_distance: list[Nearest]
    neighbourhoods: list[int]
    routes: list[tuple[int, list[int]]]
    size: int

    @property
    def value(self) -> int:
        return self.routes[0][0]

    @property
    def bound(self) -> int:
        """On safe levels, no order costs less."""
        return -(-self.value // self.scale)


def certifier(table: Table, estimate: Estimate) -> Callable[[], LooseRoutes]:
    """Writes down, when called, all that a checker needs to build the same loose routes."""
    return partial(_certificate, table, replace(estimate, endings={}))


def _certificate(table: Table, estimate: Estimate) -> LooseRoutes:
    prizes = (table.flat.expected_time(prize) for prize in estimate.multipliers[1:])
    bound = Bound(
        steps=tuple(estimate.levels.steps[1:]),
        prizes=tuple(prize / estimate.scale for prize in prizes),
        minds=tuple(table.labels(list(members(near))) for near in estimate.neighbourhoods[1:]),
    )
    return LooseRoutes(rooms=table.labels(table.rooms[1:]), bounds=(bound,))


class Relaxation:
    """The loose routes of a table, which get less loose as the ng-neighbourhoods grow."""

    def __init__(self, table: Table, scale: int, budget: Budget) -> None:
        self._table, self._scale, self._budget = table, scale, budget
        self._size = table.size + 72 * len(table.rooms) ** 2
        budget.reserve(self._size)
        self._by_distance = []
        for room, away in enumerate(table.distance):
            budget.tick()
            others = ((far, other) for other, far in enumerate(away) if other not in (0, room))
            self._by_distance.append(sorted(others))
        self._longest = max((row[-1][0] for row in self._by_distance if row), default=0)
        self.ng_neighbourhoods = [
            bits(other for _, other in row[:_FIRST_NEIGHBOURHOOD]) for row in self._by_distance
        ]

    def solve(self, levels: Levels, multipliers: list[int]) -> Estimate:
        rooms, steps = self._table.rooms, levels.steps
        size = 64 * len(rooms) * len(levels.charge)
        each = 80 + sys.getsizeof(1 << len(rooms)) + sys.getsizeof(sum(map(abs, multipliers)))
        self._budget.reserve(self._size + size)
        endings: dict[int, list[Endings]] = {at: [()] * len(rooms) for at in levels.charge}
        least: dict[int, int] = {}
        home = self._table.flat.home_chance * self._scale  # It is unseen on every leg.
        minds, nexts = list(self.ng_neighbourhoods), list(map(self._nexts, rooms))
        for room in rooms[1:]:
            prize = multipliers[room] - levels.toll(room, steps[room])
            way_home = self._table.distance[room][0] * home
            endings[steps[room]][room] = ((way_home - prize, 1 << room, room, None),)
        for level, charge in levels.charge.items():
            if not any(onward := endings[level]):
                continue
            size += each * sum(map(len, onward))
            # A tuner still holds the pass before this one.
            self._budget.reserve(self._size + 2 * size)
            self._budget.tick(len(rooms))
            least[level] = lowest = min(some[0][0] for some in onward if some)
            charge += home
            enough = max(some[-1][0] for some in onward if some) + self._longest * charge + 1
            for room in rooms[1:]:
                if higher := endings.get(level + steps[room]):
                    prize = multipliers[room] - levels.toll(room, level + steps[room])
                    higher[room] = _put_in_front(
                        room, prize, minds[room], nexts[room], onward, charge, lowest, enough
                    )
        away, charge = self._table.distance[0], levels.charge[levels.top] + home
        firsts = enumerate(endings[levels.top])
        values = sorted((some[0][0] + away[room] * charge, room) for room, some in firsts if some)
        routes = [
            (value + sum(multipliers), _rooms_of(endings[levels.top][room][0]))
            for value, room in values[:_ROUTES_REPORTED]
        ]
        known = endings, least, self._by_distance, minds
        return Estimate(self._scale, levels, multipliers, *known, routes, size)

    def bar_circuits(self, route: list[int]) -> None:
        """Bar this route's short circuits, where their neighbourhoods can take one more room."""
        last: dict[int, int] = {}
        for place, room in enumerate(route):
            between = route[last.get(room, place) + 1 : place]
            last[room] = place
            wider = {other: self.ng_neighbourhoods[other] | 1 << room for other in between}
            if len(between) < _LONGEST_CIRCUIT and all(
                neighbourhood.bit_count() <= _LARGEST_NEIGHBOURHOOD
                for neighbourhood in wider.values()
            ):
                for other, neighbourhood in wider.items():
                    self.ng_neighbourhoods[other] = neighbourhood

    def _nexts(self, room: int) -> tuple[Nearest, Nearest]:
        """The rooms that it does not mind, which soon give a value to beat; then the others."""
        self._budget.tick(0)
        minded, row = self.ng_neighbourhoods[room], self._by_distance[room]
        others = [leg for leg in row if not minded >> leg[1] & 1]
        return others, [leg for leg in row if minded >> leg[1] & 1]


def _put_in_front(
    room: int,
    prize: int,
    minded: int,
    nexts: tuple[Nearest, Nearest],
    onward: list[Endings],
    charge: int,
    lowest: int,
    enough: int,
) -> Endings:
    """The unbeaten endings of `room` then one of `onward`, whose least value is `lowest`.

    Before the prize, all are worth less than `enough`, which falls to the value of one that bars no
    other room, as that beats all dearer ones.
    """
    bit, free = 1 << room, None
    minded |= bit
    found: list[Ending] = []
    for rooms in nexts:
        for distance, after in rooms:
            leg = distance * charge
            if (limit := enough - leg) <= lowest:
                break
            for ending in onward[after]:
                if ending[0] >= limit:
                    break
                if not (barred := ending[1] & minded):
                    free, enough = ending, ending[0] + leg
                    break
                if not barred & bit:
                    found.append((ending[0] + leg - prize, barred | bit, room, ending))
    found.sort(key=_VALUE)
    kept: list[Ending] = []
    enough -= prize
    for ending in found:
        if ending[0] >= enough:
            break
        barred = ending[1]
        for other in kept:
            if other[1] & barred == other[1]:
                break
        else:
            kept.append(ending)
    if free:
        kept.append((enough, bit, room, free))
    return tuple(kept)


def _rooms_of(ending: "Ending | None") -> list[int]:
    rooms = []
    while ending:
        rooms.append(ending[2])
        ending = ending[3]
    return rooms
