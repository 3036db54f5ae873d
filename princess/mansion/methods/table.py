"""The turns needed from every position, for any number of cops.

For each room of the prey, one integer holds the placements from which the cops, to move, win
within t turns. With the prey to move, he is lost if he is lost in every room he can go to: an AND
of a few integers. The cops win within t + 1 turns if they can move to such a placement (20BT).
A row is looked at again only when a row that the prey can move to has changed.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import count, repeat
from operator import and_, xor

from princess.core.limits import Budget, LimitReached
from princess.graphs.bits import members
from princess.graphs.index import Indexed, turned_round
from princess.graphs.orbits import Symmetry
from princess.mansion.methods.numbering import quick_order
from princess.mansion.methods.packed_table import MOST_POSITIONS
from princess.mansion.methods.placements import Placements, effort
from princess.mansion.rules import CLASSIC, Rules, restricted

_SPARE_ROWS = 12
# Eight rows are sliced together, and held a few times over.
_ROWS_FOR_SLICES = 56
_BYTES_PER_INTEGER = 40
_MOST_POSITION_BITS = 48
# Ranks take most of a table's memory, so past this size they are kept only with memory to spare.
_MOST_RANKED_POSITIONS = 1 << 28
_BYTES_PER_RANK = 3


def positions(rooms: int, cops: int) -> int:
    """The size of the table, or a number past any memory when the true one is too long to write."""
    return int(rooms ** min(cops + 1, _MOST_POSITION_BITS))


class Table:
    """A filled table. Rooms go in and come out with the numbers they have in `plan`.

    Attributes:
        order: The rooms, as they are numbered inside the table.
        inner: The mansion with those numbers.
        leaders: The rooms, by those numbers, that have a row: all, unless there are `symmetries`.
        symmetries: For each room, a renaming that takes it to its leader.
        row_of: For each room, its leader's row.
        won: For each leader, the placements from which the cops win.
        digits: The binary digits of each position's turns plus 1, laid out as `won` is.
            Empty unless `ranked`, for which None means if there is memory to spare.
        start: The best placement, if any wins against every room.
        capture_time: The turns needed from `start`.
        any_start: The most turns needed from any position, or None if some position is safe.
    """

    def __init__(
        self,
        plan: Indexed,
        cops: int,
        budget: Budget,
        rules: Rules = CLASSIC,
        *,
        ranked: bool | None = True,
    ) -> None:
        budget.stage = "filling the table of positions"
        self.plan, self.cops, self.rules = plan, cops, rules
        if cops >= _MOST_POSITION_BITS:
            raise LimitReached("memory")
        budget.reserve(_SPARE_ROWS * _row_bytes(plan, cops))
        # A survey's packed table must find the same start.
        renumber = cops > 1 and positions(len(plan.rooms), cops) > MOST_POSITIONS
        self.order = quick_order(plan) if renumber else range(len(plan.rooms))
        self.leaders: Sequence[int] = range(len(plan.rooms))
        self.symmetries: list[Symmetry] = []
        self.inner = inner = restricted(plan, self.order)
        self._budget = budget
        differences = len({b - a for a, b in inner.doors()})
        self._choose_rows(inner, differences, budget)
        rows = len(self.leaders)
        sliced = effort(rows, differences) < rows * differences
        working = _ROWS_FOR_SLICES if sliced or self.symmetries else 0
        masks = 0 if sliced else cops * differences
        self._rows_held = (3 if cops == 1 else 2) * rows + working + masks + 2 * cops + _SPARE_ROWS
        budget.reserve(self._rows_held * _row_bytes(plan, cops))
        self.placements = Placements(inner, cops, rules.lazy, budget, sliced)
        row = {room: at for at, room in enumerate(self.leaders)}
        self.row_of = [row[self.image(room)[room]] for room in range(len(plan.rooms))]
        moves = rules.prey_moves(inner)
        self._moves = [[row[to] for to in moves[room] if to in row] for room in self.leaders]
        self._origins = turned_round(
            [[self.row_of[to] for to in moves[room]] for room in self.leaders]
        )
        self.won = [0] * len(self.leaders)
        self.digits: list[list[int]] = []
        self.start: tuple[int, ...] | None = None
        self.capture_time: int | None = None
        self.any_start: int | None = None
        if ranked is None:
            kept = len(self.leaders) * self.placements.count
            ranked = kept <= _MOST_RANKED_POSITIONS or budget.fits(_BYTES_PER_RANK * kept)
        self._ranked = ranked
        self._fill()

    def turns(self, team: Sequence[int], prey: int) -> int | None:
        """The turns that the cops, to move, need from this position. None is never."""
        place = self.place
        image = self.image(place[prey])
        row = self.row_of[place[prey]]
        byte, bit = divmod(self.placements.number([image[place[cop]] for cop in team]), 8)
        code = 0
        for digit in self._digit_bytes[row]:
            code = code << 1 | digit[byte] >> bit & 1
        return code - 1 if code else None

    def slowest(self) -> tuple[tuple[int, ...], int]:
        """A safe position if there is one, and otherwise one that takes the most turns."""
        rows = [self.placements.all ^ row for row in self.won]
        if not any(rows):
            rows = self.won
            for digit in reversed(self.digits):
                if any(higher := list(map(and_, rows, digit))):
                    rows = higher
        prey = next(room for room, row in enumerate(rows) if row)
        return self._first(rows[prey]), self.order[self.leaders[prey]]

    def image(self, room: int) -> Sequence[int]:
        """The renaming that takes a room to its leader, all by their numbers in the table."""
        return self.symmetries[room] if self.symmetries else range(len(self.order))

    def within(self, turns: int, row: int) -> int:
        """The placements of a row that win within so many turns."""
        later = 0
        for place, digit in enumerate(self.digits):
            later = later & digit[row] if turns + 1 >> place & 1 else later | digit[row]
        return self.won[row] ^ later

    def lost(self, rows: Sequence[int], won: Callable[[int], int]) -> dict[int, int]:
        """For each of these rows, the placements that leave the prey only moves into `won`."""
        lost = {}
        for batch in self.placements.batches(rows):
            for row in batch:
                near = self._moves[row]
                lost[row] = reduce(and_, map(won, near)) if near else self.placements.all
        return lost

    def _choose_rows(self, inner: Indexed, differences: int, budget: Budget) -> None:
        """Settle `leaders` and `symmetries`."""

    def _fill(self) -> None:
        won, everything = self.won, self.placements.all
        holding = self.placements.holding
        fresh: Iterable[tuple[int, int]] = enumerate(holding([room]) for room in self.leaders)
        # One cop's placements may be moved one at a time, so it pays to move each only once.
        moved = [0] * len(won)
        for turn in count():
            if turn and self._ranked:
                self._count_turn(turn + 1)
            changed = []
            for row, placements in fresh:
                if placements != won[row]:
                    won[row] = placements
                    changed.append(row)
            if not changed:
                break
            if self.start is None and (winners := self._winners()):
                self.start, self.capture_time = self._first(winners), turn
            if self.start is not None and won.count(everything) == len(won):
                self.any_start = turn
                break
            if turn:
                stale = sorted(set[int]().union(*map(self._origins.__getitem__, changed)))
                lost = self.lost([row for row in stale if won[row] != everything], won.__getitem__)
            elif self.rules.must_move:
                # Later, a cop in the prey's room is one move from wherever he goes.
                lost = self.lost(changed, won.__getitem__)
                for row in lost:
                    lost[row] |= won[row]
            else:
                ways_in = self.inner.entrances
                fresh = enumerate(holding([room, *ways_in[room]]) for room in self.leaders)
                continue
            fresh = self._one_turn_before(lost, moved)
        if self._ranked:
            self._read_off_codes(turn + 1)

    def _one_turn_before(self, lost: dict[int, int], moved: list[int]) -> Iterator[tuple[int, int]]:
        """The rows after another turn. `lost` is emptied meanwhile, to save memory."""
        for row in [row for row in lost if lost[row] == self.placements.all]:
            yield row, lost.pop(row)
        if self.cops == 1:
            for rows in self.placements.batches(list(lost)):
                gains = self.placements.before([lost[row] ^ moved[row] for row in rows])
                for row, gain in zip(rows, gains, strict=True):
                    moved[row] = lost.pop(row)
                    yield row, self.won[row] | gain
            return
        alike = self._grown(lost, moved)
        for rows in self.placements.batches(list(alike)):
            for row, won in zip(
                rows, self.placements.before(list(map(lost.pop, rows))), strict=True
            ):
                yield from zip(alike[row], repeat(won))

    def _grown(self, lost: dict[int, int], sizes: list[int]) -> dict[int, list[int]]:
        """Drop the sets that are as they were, and of equal ones keep one, with all their rows.

        Towards the end the prey has one last haunt, and most rows are equal.
        """
        alike: dict[int, list[int]] = {}
        first: dict[int, int] = {}
        for row in list(lost):
            self._budget.tick(0)
            before, sizes[row] = sizes[row], lost[row].bit_count()
            if sizes[row] == before:
                del lost[row]
            elif (twin := first.setdefault(sizes[row], row)) != row and lost[twin] == lost[row]:
                alike[twin].append(row)
                del lost[row]
            else:
                alike[row] = [row]
        return alike

    def _winners(self) -> int:
        """The placements that beat a prey in any room."""
        winners = self.placements.all
        for row in self.won:
            self._budget.tick()
            if not (winners := winners & row):
                break
        return winners

    def _count_turn(self, code: int) -> None:
        """Count on to `code` at every position already won: in Gray's code, one digit changes."""
        self._flip(next(members(code)), self.won)

    def _read_off_codes(self, last: int) -> None:
        """What has been counted at a position is the Gray code of its own code XOR the last."""
        for place in reversed(range(len(self.digits) - 1)):
            self._flip(place, self.digits[place + 1])
        for place in members(last):
            self._flip(place, self.won)

    def _flip(self, place: int, rows: list[int]) -> None:
        while place >= len(self.digits):
            # Each layer is copied once more when it is changed, or first read.
            self._rows_held += 2 * len(rows)
            self._budget.reserve(self._rows_held * _row_bytes(self.plan, self.cops))
            self.digits.append([0] * len(rows))
        self._budget.tick(0)
        self.digits[place] = list(map(xor, self.digits[place], rows))

    def _first(self, placements: int) -> tuple[int, ...]:
        team = self.placements.team(next(members(placements)))
        return tuple(sorted(self.order[cop] for cop in team))

    @cached_property
    def place(self) -> dict[int, int]:
        return {room: at for at, room in enumerate(self.order)}

    @cached_property
    def _digit_bytes(self) -> list[list[bytes]]:
        """For each room, its digits from the highest down: one bit of bytes is quick to read."""
        length = (self.placements.count + 7) // 8
        return [
            [digit[room].to_bytes(length, "little") for digit in reversed(self.digits)]
            for room in range(len(self.won))
        ]


def _row_bytes(plan: Indexed, cops: int) -> int:
    # Python keeps 30 bits in every 4 bytes.
    return _BYTES_PER_INTEGER + positions(len(plan.rooms), cops - 1) * 4 // 30
