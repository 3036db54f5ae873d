"""Any connected graph: make distances on the page follow distances through doors.

This is stress majorisation (Gansner, Koren and North), one room at a time. A room that sits on
a door it does not belong to would misstate the graph, so a last pass pushes such rooms clear.
"""

import cmath
import itertools
from collections.abc import Iterator

from princess.draw.layouts.plane import (
    Neighbours,
    Points,
    depths,
    doors_of,
    farthest,
    offset_from_door,
    on_circle,
)

_MOST_ROOMS_FOR_ALL_PAIRS = 120
_LANDMARKS = 20
_MOST_ROOM_DOOR_PAIRS = 6_000
_DOOR_LENGTH = 1.4
_CLEARANCE = 0.5

Doors = list[tuple[int, int]]
Wishes = list[list[tuple[int, int, float]]]  # For each room: another, how far off, how firmly.


def is_small(near: Neighbours) -> bool:
    return len(near) <= _MOST_ROOMS_FOR_ALL_PAIRS


def rough(near: Neighbours) -> Points:
    """With the same few steps for each room, however many there are."""
    draft = _relaxed(_from_landmarks(near, 0), _sparse_wishes(near), rounds=25)
    return _on_lattice(_levelled(draft, doors_of(near)))


def stress(near: Neighbours) -> Points:
    if not is_small(near):
        return rough(near)
    count = len(near)
    doors = doors_of(near)
    wishes = [
        [(other, d, 1 / d**2) for other, d in depths(near, room).items() if d]
        for room in range(count)
    ]
    tries = 6 if count <= 12 else 3 if count <= 30 else 1
    length = _DOOR_LENGTH * min(2.0, max(1.0, len(doors) / count / 1.6))
    drafts = [
        [length * point for point in _relaxed(_from_landmarks(near, attempt % count), wishes, 40)]
        for attempt in range(tries)
    ]
    if count * len(doors) > _MOST_ROOM_DOOR_PAIRS:
        return _on_lattice(_levelled(drafts[0], doors))
    best = min(drafts, key=lambda points: _clutter(points, doors))
    return _levelled(_cleared(best, doors), doors)


def clearest(drafts: Iterator[Points], near: Neighbours) -> Points:
    """The draft with the fewest rooms on doors. In a large graph, the first."""
    doors = doors_of(near)
    if len(near) * len(doors) > _MOST_ROOM_DOOR_PAIRS // 2:
        return next(drafts)
    return min(
        drafts,
        key=lambda points: round(
            sum((_CLEARANCE - abs(offset)) ** 2 for *_, offset in _rooms_on_doors(points, doors)), 6
        ),
    )


def _from_landmarks(near: Neighbours, first: int) -> Points:
    """A first draft: each axis is the difference of distances to two far-apart rooms."""
    rooms = range(len(near))
    west = depths(near, farthest(depths(near, first)))
    east = depths(near, farthest(west))
    north = depths(near, max(rooms, key=lambda room: min(west[room], east[room])))
    south = depths(near, max(rooms, key=lambda room: min(west[room], east[room], north[room])))
    # The nudge parts rooms that the landmarks cannot tell apart.
    return [
        complex(west[room] - east[room], north[room] - south[room]) / 2
        + on_circle(0.618 * (room + 1) * (first + 1), 0.3 + 0.2 * first)
        for room in rooms
    ]


def _sparse_wishes(near: Neighbours) -> Wishes:
    """In a large graph a room minds only its neighbours and a few rooms spread far and wide."""
    wishes = [[(other, 1, 1.0) for other in others[:_LANDMARKS]] for others in near]
    nearest = [len(near)] * len(near)
    stands_for = max(1.0, len(near) / _LANDMARKS)
    for _ in range(min(_LANDMARKS, len(near))):
        landmark = nearest.index(max(nearest))
        for room, d in depths(near, landmark).items():
            nearest[room] = min(nearest[room], d)
            if d > 1:
                wishes[room].append((landmark, d, min(stands_for, d) / d**2))
    return wishes


def _relaxed(points: Points, wishes: Wishes, rounds: int) -> Points:
    totals = [sum(weight for _, _, weight in row) for row in wishes]
    for _ in range(rounds):
        for room, row in enumerate(wishes):
            here, pull = points[room], 0j
            for other, distance, weight in row:
                gap = here - points[other]
                pull += weight * (points[other] + gap * (distance / (abs(gap) or 1.0)))
            points[room] = pull / totals[room]
    return points


def _clutter(points: Points, doors: Doors) -> int:
    """Crossings, and rooms too near a door. A whole number, so that ties are real ties."""

    def straddles(a: int, b: int, c: int, d: int) -> bool:
        across = (points[b] - points[a]).conjugate()
        sides = [((points[room] - points[a]) * across).imag for room in (c, d)]
        return sides[0] * sides[1] < -1e-9

    crossings = sum(
        straddles(*x, *y) and straddles(*y, *x) for x, y in itertools.combinations(doors, 2)
    )
    return crossings + 2 * len(_rooms_on_doors(points, doors))


def _rooms_on_doors(points: Points, doors: Doors) -> list[tuple[int, int, int, complex]]:
    found = []
    for a, b in doors:
        middle, reach = (points[a] + points[b]) / 2, abs(points[a] - points[b]) / 2 + _CLEARANCE
        found += [
            (room, a, b, offset)
            for room, point in enumerate(points)
            if abs(point - middle) <= reach  # A quick test, which most rooms fail.
            and room not in (a, b)
            and abs(offset := offset_from_door(point, points[a], points[b])) < _CLEARANCE
        ]
    return found


def _cleared(points: Points, doors: Doors) -> Points:
    for _ in range(25):
        too_near = _rooms_on_doors(points, doors)
        for room, a, b, offset in too_near:
            away = offset if abs(offset) > 1e-6 else 1j * (points[b] - points[a]) or 1
            push = away / abs(away) * (1.1 * _CLEARANCE - abs(offset)) / 2
            points[room] += push
            points[a] -= push / 2
            points[b] -= push / 2
        crowded = [
            (a, b)
            for a, b in itertools.combinations(range(len(points)), 2)
            if abs(points[a] - points[b]) < 1
        ]
        for a, b in crowded:
            gap = points[a] - points[b] or 0.01
            push = gap / abs(gap) * (1.05 - abs(gap)) / 2
            points[a] += push
            points[b] -= push
        if not too_near and not crowded:
            break
    return points


def _levelled(points: Points, doors: Doors) -> Points:
    """Turned so that the long axis lies across the page, with the first room on the left."""
    centre = sum(points) / len(points)
    spread = sum((point - centre) ** 2 for point in points)
    a, b = doors[0]
    is_round = abs(spread) < 0.05 * sum(abs(point - centre) ** 2 for point in points)
    angle = cmath.phase(points[b] - points[a]) if is_round else cmath.phase(spread) / 2
    turned = [(point - centre) * cmath.rect(1, -angle) for point in points]
    return [-point for point in turned] if turned[0].real > 0 else turned


def _on_lattice(points: Points) -> Points:
    """Spread out until there is space, with each room on the nearest free whole-numbered point."""
    centre = sum(points) / len(points)
    spread = sum(abs(point - centre) ** 2 for point in points) / len(points)
    scale = max(2.0, (len(points) / spread) ** 0.5)
    taken: dict[complex, None] = {}
    searches: dict[complex, Iterator[complex]] = {}
    for point in points:
        wish = complex(round(scale * point.real), round(scale * point.imag))
        search = searches.setdefault(wish, _outwards_from(wish))
        taken[next(spot for spot in search if spot not in taken)] = None
    return list(taken)


def _outwards_from(centre: complex) -> Iterator[complex]:
    yield centre
    for reach in itertools.count(1):
        for along in sorted(range(1 - reach, reach + 1), key=abs):
            yield from (centre + complex(reach, along) * side for side in (1, -1, 1j, -1j))
