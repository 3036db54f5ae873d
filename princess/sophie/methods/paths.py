"""Quickest ways through a flat. Ties go to the lower room number, on every platform."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from princess.sophie.rules import Flat


class Outward:
    """Dijkstra's search from one room. Iterate to meet the rooms, nearest first.

    NetworkX's cannot be left at the first room that suits, which is what keeps legs cheap.
    Run `backwards`, it finds the distances to the source.
    """

    def __init__(self, flat: Flat, source: int, *, backwards: bool = False) -> None:
        self._doors = flat.entrances if backwards else flat.doors
        self.source = source
        self.distance = {source: 0}
        self.before: dict[int, int] = {}

    def __iter__(self) -> Iterator[int]:
        doors, distance, before = self._doors, self.distance, self.before
        waiting = [(0, self.source)]
        while waiting:
            # Rooms that tie are all met before any is left, since one of them may end the search.
            far, tied = waiting[0][0], []
            while waiting and waiting[0][0] == far:
                room = heappop(waiting)[1]
                if far == distance[room]:
                    yield room
                    tied.append(room)
            for room in tied:
                for near, length in doors[room].items():
                    length += far
                    if near not in distance or length < distance[near]:
                        distance[near] = length
                        before[near] = room
                        heappush(waiting, (length, near))

    def way_to(self, room: int) -> list[int]:
        """The rooms after the source on a quickest way to a room already met."""
        way = []
        while room != self.source:
            way.append(room)
            room = self.before[room]
        return way[::-1]


def quickest_way(flat: Flat, here: int, there: int) -> list[int] | None:
    """The rooms after `here` on a quickest way to `there`, or None if there is no way."""
    search = Outward(flat, here)
    return search.way_to(there) if there in search else None


def walk_through(flat: Flat, order: Iterable[int]) -> list[int]:
    """The walk that takes these rooms in turn, skipping any it has passed through already."""
    walk, seen = [flat.start], {flat.start}
    for room in order:
        if room not in seen:
            way = quickest_way(flat, walk[-1], room)
            assert way is not None
            walk += way
            seen.update(way)
    return walk
