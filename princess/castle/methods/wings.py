"""The connected wings of a castle, their sides, and good orders in which to sweep them.

If every move in a wing changes colour, the wing has two sides. A princess who starts on one is
never in the same room as one who starts on the other, so the two can be hunted separately.
"""

from collections import Counter
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import chain, count

from princess.castle.methods.pacing import paced
from princess.castle.rules import Moves
from princess.core.limits import Budget
from princess.graphs.index import both_ways


@dataclass(frozen=True)
class Wing:
    """Connected rooms. The first four orders go level by level from a far corner."""

    orders: tuple[list[int], ...]
    sides: tuple[list[int], ...]  # One or two, each in the first order.


def find_wings(moves: Moves, one_way: bool, budget: Budget) -> list[Wing]:
    """With one-way doors a wing is a single side, since no hunt can be played in reverse."""
    arrows, moves = moves, both_ways(moves) if one_way else moves
    wings = []
    placed: set[int] = set()
    for room in range(len(moves)):
        if room in placed:
            continue
        corner = _far_corner(moves, _levels(moves, room, budget))
        levels = _levels(moves, corner, budget)
        opposite = _far_corner(moves, levels)
        views = [levels, _levels(moves, opposite, budget)]
        views += [_levels(moves, root, budget, mirrored=True) for root in (corner, opposite)]
        orders = (*map(_joined, views), _small_branches_first(moves, levels, budget))
        if sum(len(moves[room]) for room in orders[0]) > 2 * len(orders[0]):  # Several cycles.
            orders += (_narrowest_first(moves, orders[0], budget),)
        if one_way:
            orders += (_along_the_arrows(arrows, orders[0], budget),)
        even, odd = _joined(levels[::2]), _joined(levels[1::2])
        on_even = set(even)
        alternates = not one_way and all(
            (a in on_even) != (b in on_even) for a in paced(orders[0], budget) for b in moves[a]
        )
        wings.append(Wing(orders, (even, odd) if alternates else (orders[0],)))
        placed.update(orders[0])
    return wings


def _levels(moves: Moves, root: int, budget: Budget, *, mirrored: bool = False) -> list[list[int]]:
    """Rooms by distance from the root. Each level follows the order of the one before."""
    levels = [[root]]
    seen = {root}
    while True:
        parents: dict[int, list[int]] = {}
        budget.tick(len(levels[-1]))
        for place, room in enumerate(levels[-1]):
            for near in reversed(moves[room]) if mirrored else moves[room]:
                if near not in seen:
                    parents.setdefault(near, []).append(place)
        if not parents:
            return levels
        seen.update(parents)
        levels.append(sorted(parents, key=parents.__getitem__))


def _small_branches_first(moves: Moves, levels: list[list[int]], budget: Budget) -> list[int]:
    """Depth first, with the largest branch last. In a tree, few forks are ever left half done."""
    depth = {room: at for at, level in enumerate(levels) for room in level}
    size = dict.fromkeys(depth, 1)
    branches: dict[int, list[int]] = {}
    for room in paced(_joined(levels)[:0:-1], budget):
        parent = min(moves[room], key=depth.__getitem__)
        branches.setdefault(parent, []).append(room)
        size[parent] += size[room]
    order, waiting = [], levels[0][:]
    for _ in paced(depth, budget):
        order.append(room := waiting.pop())
        if room in branches:
            waiting += sorted(branches[room], key=size.__getitem__, reverse=True)
    return order


def _narrowest_first(moves: Moves, rooms: list[int], budget: Budget) -> list[int]:
    """From the first room, always the one that brings fewest more into reach.

    Where there are short cuts, this keeps the front much narrower than levels do.
    """
    unreached = {room: 1 + len(moves[room]) for room in rooms}  # Of itself and its neighbours.
    reached: set[int] = set()
    order: dict[int, None] = {}
    waiting, age = [(0, 0, rooms[0])], count()
    while waiting:
        if (room := heappop(waiting)[2]) in order:
            continue
        order[room] = None
        entered = [near for near in (room, *moves[room]) if near not in reached]
        reached.update(entered)
        touched = Counter(chain(*map(moves.__getitem__, entered), entered)) if entered else {}
        budget.tick(1 + len(touched))
        for near, times in touched.items():
            unreached[near] -= times
            if near not in order:
                heappush(waiting, (unreached[near], next(age), near))
    return list(order)


def _along_the_arrows(moves: Moves, rooms: list[int], budget: Budget) -> list[int]:
    """Reverse postorder: an arrow points backwards only if it closes a cycle."""
    order: list[int] = []
    seen: set[int] = set()
    waiting = [(room, False) for room in reversed(rooms)]
    while waiting:
        budget.tick()
        room, finished = waiting.pop()
        if finished:
            order.append(room)
        elif room not in seen:
            seen.add(room)
            waiting += [(room, True), *((near, False) for near in reversed(moves[room]))]
    return order[::-1]


def _far_corner(moves: Moves, levels: list[list[int]]) -> int:
    return min(levels[-1], key=lambda room: len(moves[room]))


def _joined(levels: list[list[int]]) -> list[int]:
    return [room for level in levels for room in level]
