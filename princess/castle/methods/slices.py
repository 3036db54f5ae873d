"""An OR or an AND over a set's rooms, eight rooms at a time (the method of Four Russians)."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce

from princess.graphs.bits import bits, members

_ROOMS_PER_SLICE = 8
_MOST_REMEMBERED = 2048


def slices(rooms: int) -> list[int]:
    """A set cut into small ones, which have few subsets."""
    listed = list(members(rooms))
    cuts = range(0, len(listed), _ROOMS_PER_SLICE)
    return [bits(listed[at : at + _ROOMS_PER_SLICE]) for at in cuts]


class Combined(dict[int, int]):
    """For any set of rooms, their values combined. It remembers the sets last asked for."""

    def __init__(
        self, values: Sequence[int] | Mapping[int, int], by: Callable[[int, int], int], empty: int
    ) -> None:
        self._values, self._by, self._empty = values, by, empty

    def __missing__(self, rooms: int) -> int:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        self[rooms] = reduce(self._by, map(self._values.__getitem__, members(rooms)), self._empty)
        return self[rooms]

    def over(self, rooms: int, cut: list[int]) -> int:
        """For those of the rooms that are in these slices."""
        return reduce(self._by, map(self.__getitem__, map(rooms.__and__, cut)), self._empty)
