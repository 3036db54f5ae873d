"""What can be known about a connected mansion without filling a table."""

from heapq import heapify, heappop, heappush

from princess.core.limits import Budget
from princess.graphs.index import Indexed
from princess.mansion.rules import distances, from_one_end

_MOST_FAR_ROOM_STEPS = 20_000_000


def girth_bound(part: Indexed, core: list[int], budget: Budget) -> tuple[int, list[int]]:
    """A number of cops that is not enough, and the rooms in which the prey evades them (20EX).

    Keep the rooms that lie on no ring of three or four, so that a cop guards at most one of their
    exits. Then drop the room with the fewest exits again and again, and keep the best stage.
    """
    budget.stage = "counting exits"
    exits = {
        room: 0
        for room in core
        if len(part.neighbours[room]) > 2 and _exits_are_apart(part, room, budget)
    }
    for room in exits:
        exits[room] = sum(other != room and other in exits for other in part.neighbours[room])
    queue = [(count, room) for room, count in exits.items()]
    heapify(queue)
    dropped: list[int] = []
    most, stage = 0, 0
    while queue:
        budget.tick()
        count, room = heappop(queue)
        if exits.pop(room, None) is None:
            continue
        if count > most:
            most, stage = count, len(dropped)
        dropped.append(room)
        for other in part.neighbours[room]:
            if other in exits:
                exits[other] -= 1
                heappush(queue, (exits[other], other))
    return most - 1, sorted(dropped[stage:])


def _exits_are_apart(part: Indexed, room: int, budget: Budget) -> bool:
    budget.tick()
    guards = set(part.neighbours[room])
    for way_out in part.neighbours[room]:
        if way_out != room:
            for guard in part.neighbours[way_out]:
                if guard in guards and guard not in (room, way_out):
                    return False
                guards.add(guard)
    return True


def long_walk(part: Indexed) -> list[int]:
    """A shortest way between two rooms far apart: the furthest, in a tree."""
    depth = from_one_end(part)
    way = [next(reversed(depth))]
    while depth[way[-1]]:
        way.append(min(part.neighbours[way[-1]], key=depth.__getitem__))
    return way


def far_rooms(part: Indexed, cops: int, budget: Budget) -> tuple[int, list[int]]:
    """A time that no start beats, even against a prey who never moves, and the rooms that show it.

    Of any `cops` + 1 rooms, two are nearest to the same cop, so he is half their distance from one
    (20FR). Space them evenly along a long way, or take the remotest room again and again.
    """
    size, way = len(part.rooms), long_walk(part)
    step = (len(way) - 1) // cops
    spaced_evenly = (step + 1) // 2, way[:: step or 1][: cops + 1]
    if cops >= size or (cops + 1) * (size + sum(map(len, part.neighbours))) > _MOST_FAR_ROOM_STEPS:
        return spaced_evenly
    rooms = [next(reversed(distances(part.neighbours, [0])))]
    gap = [size] * size
    for _ in range(cops):
        budget.tick(size)
        for room, distance in distances(part.neighbours, rooms[-1:]).items():
            gap[room] = min(gap[room], distance)
        rooms.append(gap.index(max(gap)))
    return max(spaced_evenly, ((max(gap) + 1) // 2, rooms))


def guard_rooms(plan: Indexed, cops: int, budget: Budget) -> list[int] | None:
    """At most `cops` rooms from which every room is in reach, if a greedy choice finds them."""
    size = len(plan.rooms)
    if cops >= size:
        return list(range(size))
    if cops * (1 + max(map(len, plan.neighbours))) < size:
        return None
    chosen, unguarded = widest_guard(plan, cops, budget)
    return None if unguarded else sorted(chosen)


def widest_guard(plan: Indexed, cops: int, budget: Budget) -> tuple[list[int], set[int]]:
    """Rooms chosen greedily to have the most rooms in reach, and the rooms left out of reach."""
    unguarded = set(range(len(plan.rooms)))
    queue = [(-len(near) - 1, room) for room, near in enumerate(plan.neighbours)]
    heapify(queue)
    chosen: list[int] = []
    while unguarded and len(chosen) < cops:
        budget.tick()
        promised, room = heappop(queue)
        gain = unguarded.intersection((room, *plan.neighbours[room]))
        if len(gain) < -promised:
            heappush(queue, (-len(gain), room))
        else:
            chosen.append(room)
            unguarded -= gain
    return chosen, unguarded
