"""Tables with a header: one of doors, and perhaps one of rooms above, below or beside it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations

from princess.errors import ReadError
from princess.formats.draft import Draft
from princess.formats.text import vocabulary
from princess.formats.text.cells import separator_of, split, trimmed
from princess.formats.text.faults import check_size, cited
from princess.formats.text.numerals import coordinate, is_numeral
from princess.formats.text.source import SAMPLE, Source
from princess.formats.text.vocabulary import CAPTIONS, HEADINGS, PROBABILITY, ROOM, key, mentions
from princess.formats.typed import columns, neighbours
from princess.formats.typed.columns import WHOLE, Roles, is_header, offer, roles_of

Record = tuple[int, list[str]]  # A row's line and its cells.

_ROUNDING = {None: "to 6 places", "nearest": "to whole numbers", "down": "down to whole numbers"}
_NO_NAME = re.compile(r"[!-/:-@[-`{-~]+|<.*>|#\S+[!?]|~~.*")  # Marks alone, <int> or #REF!
_WORDS = re.compile("[a-z]+").findall
_ATTRIBUTES = ("", "time", "direction", "probability")
_MAY_SHUT = vocabulary.words("open closed locked blocked connected exists active enabled adjacent")


@dataclass
class _Table:
    line: int
    headings: list[str]
    roles: Roles
    rows: list[Record] = field(default_factory=list)

    def has(self, role: str) -> bool:
        return role in self.roles.values()

    def column(self, role: str) -> list[str]:
        at = next((at for at in self.roles if self.roles[at] == role), None)
        return ["" if at is None else row[at] for _, row in self.rows]

    def attributes(self, *, of_rooms: bool) -> Iterator[dict[str, str]]:
        """Each row's other cells. Beside a table of doors, rooms have only their probabilities."""
        names: dict[str, int] = {}
        for at, heading in enumerate(self.headings):
            role = self.roles.get(at, "")
            name = role.replace("time", "weight") or heading or f"column {at + 1}" * bool(at)
            is_of_rooms = not self.has("from") or (self.has("room") and mentions(name, PROBABILITY))
            if name and is_of_rooms == of_rooms and role in _ATTRIBUTES:
                names[name + f" ({at + 1})" * (name in names)] = at
        percent = {n for n in names if re.search("(?i)%|per ?cent", self.headings[names[n]])}
        for _, row in self.rows:
            found = {name: row[at] for name, at in names.items() if row[at]}
            yield found | {name: found[name].rstrip("%") + "%" for name in percent & found.keys()}


def signature(source: Source) -> str | None:
    """What parts the cells, if the first line is a header."""
    first, *lines = source.lines[:SAMPLE]
    headings = trimmed(split(first.text, separator := separator_of(first.text))) or [""]
    is_list = key(headings[0]) in ROOM or (not headings[1:] and key(headings[0]) in CAPTIONS)
    if is_list and "from" not in roles_of(headings).values():
        for _, text in lines:  # A table of rooms is known by the table of doors below it.
            if vocabulary.ends_among(row := trimmed(split(text))) and is_header(row, [headings]):
                return separator_of(first.text if headings[1:] else text)
    if len(headings) < 2:
        return None
    below = [trimmed(split(text, separator)) or [""] for _, text in lines]
    is_indexed = columns.is_counting([row[0] for row in below])
    if is_indexed and separator == " " and {len(row) for row in below} == {len(headings) + 1}:
        below = [row[1:] for row in below]
    is_ruled = separator == "|" and first.number in source.underlined[:2] and len(lines) > 0
    if (is_indexed and not headings[0]) or (is_ruled and not source.underlined[3:]):
        return separator
    return separator if is_header(headings, below, is_spaced=separator == " ") else None


def read(source: Source, draft: Draft) -> None:
    first = source.lines[0]
    if (separator := signature(source)) is None and not draft.options.columns:
        raise ReadError("expected a header such as: from, to, time", first.number)
    records = list(_records(source, separator := separator or separator_of(first.text)))
    tables = [_Table(*records[0], roles_of(records[0][1]))]
    for at, (line, row) in enumerate(records[1:], 1):
        last, is_set_apart = tables[-1], line - records[at - 1][0] > 1
        if not _is_next_header(row, last, is_set_apart=is_set_apart):
            last.rows.append((line, _padded(line, row, last, separator)))
            continue
        above = trimmed(last.rows[-1][1]) if last.rows else []
        if len(above) == 1 < len(last.headings) and HEADINGS & {*map(key, above[0].split())}:
            draft.skipped[last.rows.pop()[0]] = "title"
        tables.append(_Table(line, row, roles_of(row)))
        if last.has("from") == tables[-1].has("from") and last.rows:
            raise ReadError("a second table of this kind begins here; merge the two", line)
    is_alone = not any(table.has("from") for table in tables)
    tables = [table for table in tables if table.rows]
    if draft.options.columns and tables:
        main = next((table for table in tables if table.has("from")), tables[-1])
        main.roles = _asked(draft, len(main.headings))
    for table in () if draft.options.columns else tables:
        _doubt_headings(table, draft, is_alone=is_alone)
        _doubt_cells(table, draft)
    _fill(draft, tables)


def fill_bare(draft: Draft, rows: list[Record]) -> None:
    """Add rows with no header, whose columns the caller has named."""
    width = max(2, *(len(row) for _, row in rows))
    rows = [(line, row + [""] * (width - len(row))) for line, row in rows]
    table = _Table(rows[0][0], [""] * width, _asked(draft, width), rows)
    if draft.options.format is None and table.has("from"):
        doors = zip(table.column("from"), table.column("to"), strict=True)
        columns.doubt_first([trimmed([*door]) or [""] for door in doors], table.line, draft)
    _fill(draft, [table])


def _asked(draft: Draft, width: int) -> Roles:
    said = {*draft.options.roles[:width]}
    is_half = len(said & {"from", "to"}) == 1 or len(said & {"x", "y"}) == 1
    if is_half or not ("room" in said or (said & {"from", "x"} and "neighbours" not in said)):
        raise ReadError("the columns need from and to, or room, or x and y; name them so")
    return dict(enumerate(draft.options.roles[:width]))


def _records(source: Source, separator: str) -> Iterator[Record]:
    """The cells of each row, with the line that it begins on. No cell holds a comment."""
    said, first = {line.number for line in source.lines}, source.lines[0].number
    is_open = re.compile(rf'(?:^|[{separator}]) *"(?:[^"]|"")*$').search
    like_a_comment = re.compile(rf"[#%][^\s{separator}]+(?! )[{separator}]").match
    for line, text in (rows := enumerate(source.rows, 1)):
        if line in said or (line > first and like_a_comment(text)):
            is_cut = text.count('"') % 2 == 1 and is_open(text) is not None
            while is_cut:
                if (more := next(rows, None)) is None:
                    raise ReadError("a quotation mark is never closed; close it", line)
                text, is_cut = f"{text}\n{more[1]}", not more[1].count('"') % 2
            yield line, trimmed(split(text, separator)) or [""]


def _is_next_header(row: list[str], last: _Table, *, is_set_apart: bool) -> bool:
    if row == last.headings or row[-1].isdecimal():
        return row == last.headings
    if not (is_set_apart and row[1:]) and HEADINGS.isdisjoint(_WORDS(" ".join(row).lower())):
        return False
    roles = {} if any(map(is_numeral, row)) else roles_of(row)
    if "from" in roles.values():
        return not last.has("from") or (is_set_apart and is_header(row, []))
    may_be_rooms = "room" in roles.values() and (last.has("from") or not last.rows)
    return may_be_rooms and (is_set_apart or (len(row) > 1 and is_header(row, [])))


def _padded(line: int, row: list[str], table: _Table, separator: str) -> list[str]:
    width, count = len(table.headings), len(table.rows)
    if separator == " " and len(row) == width + 1 and row[0] in (f"{count}", f"{count + 1}"):
        return row[1:]  # The index that pandas and R print.
    if len(row) > width and table.roles.get(width - 1) == "neighbours":
        return [*row[: width - 1], ", ".join(row[width - 1 :])]
    if len(row) > width:
        cause = f"this row has {len(row)} cells, and the header on line {table.line} has {width}"
        raise ReadError(f"{cause}; name every column, and quote a cell that has a separator", line)
    if len(row) == 1 < width == len(split(row[0])) and table.has("from"):
        cause = f"{cited(row[0])} could be one room or a door; part its cells as the header's are"
        raise ReadError(cause, line)
    return row + [""] * (width - len(row))


def _doubt_headings(table: _Table, draft: Draft, *, is_alone: bool) -> None:
    """Ask unless the headings, or else the cells, say clearly what the table holds."""
    rows, said, cause = [row for _, row in table.rows], {*table.roles.values()}, None
    if said == {"room"} and len(table.headings) == 2 and is_alone:  # As in id, parent.
        said = set() if {row[0] for row in rows} & {row[1] for row in rows} else said
    if not said and len(table.headings) > 1:
        a = int(key(table.headings[0]) in ("", "no", "index") and len(table.headings) > 2)
        table.roles, others = {a: "from", a + 1: "to"}, [row[a + 2 :] for row in rows]
        is_joined = {*table.column("from")} & {*table.column("to")}
        if not is_joined and any(c and not is_numeral(c) for row in others for c in row):
            cause = "no heading says which columns are the ends of doors"
        elif not draft.options.round:
            cause = columns.doubt([trimmed(row[a : a + 2]) or [""] for row in rows])
    elif said <= {"room"} and is_alone:
        cause = "this lists rooms, but no doors"
    elif said == {"x", "y"} and "".join(table.column("x") + table.column("y")).isdecimal():
        cause = "x and y could be coordinates or the ends of doors"
    if cause:
        alone = [offer("Rooms with no doors", table.roles)] if said == {"room"} else []
        choices = [*alone, *columns.readings(rows, table.headings)]
        raise ReadError(f"{cause}; say what the columns hold", table.line, choices=choices)


def _doubt_cells(table: _Table, draft: Draft) -> None:
    names = {*table.column("from"), *table.column("to")}
    missing = vocabulary.MISSING - {"NA" * all(re.fullmatch("([A-Z]{2})?", n) for n in names)}
    for name in sorted(name for name in names if not name.isalnum() or name in missing):
        bare = name if draft.options.round else columns.whole(name)
        bare = re.split(r" (?:#|//) (?=\D)|[,;](?= ?[^\W\d])", bare.lstrip("#%"))[0]
        is_other = bare not in ("", name) and (bare in names or " # " in name)
        if is_other or name in missing or _NO_NAME.fullmatch(name):
            line = next(line for line, row in table.rows if name in row)
            other = "an empty cell" if bare == name else cited(bare)
            cause = f"{cited(name)} could be a room, or could mean {other}; correct it if so"
            raise ReadError(cause, line, choices=[offer("It is a room", table.roles), WHOLE])
    for at, heading in enumerate(table.headings * table.has("from")):
        if key(heading) in _MAY_SHUT and len({row[at] for _, row in table.rows}) > 1:
            cause = f"{cited(heading)} may say that some rows are no doors; remove those rows"
            raise ReadError(cause, table.line, choices=[offer("Every row is a door", table.roles)])


def _fill(draft: Draft, tables: list[_Table]) -> None:
    for table in tables:
        for line in (line for at in table.roles for line, row in table.rows if "\n" in row[at]):
            raise ReadError("a name runs on to the next line; check its quotation marks", line)
        if key(table.rows[-1][1][0]) in ("total", "sum") and not table.column("to")[-1]:
            draft.skipped[table.rows.pop()[0]] = "total"
        if table.has("room") or table.has("x"):
            _add_rooms(table, draft)
    has_list = bool(draft.rooms)
    for table in tables:
        if table.has("from"):
            _add_doors(table, draft, has_list=has_list)
        elif table.has("neighbours"):
            _add_lists(table, draft)
        elif table.has("x") and len(tables) == 1:
            _add_straight_lines(draft)


def _add_rooms(table: _Table, draft: Draft) -> None:
    rooms = table.column("room") if table.has("room") else map(str, range(1, len(table.rows) + 1))
    parts = rooms, table.attributes(of_rooms=True), table.column("x"), table.column("y")
    for (line, _), room, about, x, y in zip(table.rows, *parts, strict=True):
        if room:
            (draft.room if table.has("neighbours") else draft.new_room)(room, line, about)
        elif about or not table.has("from"):
            raise ReadError("this row has no room; name one, or remove the row", line)
        if room and table.has("x"):
            draft.positions[room] = (coordinate(x, line), coordinate(y, line))


def _add_doors(table: _Table, draft: Draft, *, has_list: bool) -> None:
    parts = table.column("from"), table.column("to"), table.attributes(of_rooms=False)
    for (line, _), a, b, about in zip(table.rows, *parts, strict=True):
        a, b = (columns.whole(a), columns.whole(b)) if draft.options.round else (a, b)
        if a and b:
            draft.require((a, b) * has_list, line)
            draft.door(a, b, about or None, line)
        elif b or any(map(is_numeral, about.values())) or not (a or table.has("room")):
            raise ReadError("a door needs a room at each end; fill in the missing one", line)
        elif a:
            draft.room(a, line)


def _add_lists(table: _Table, draft: Draft) -> None:
    places = [at for at in table.roles if table.roles[at] == "neighbours"]
    listings: list[neighbours.Listing] = []
    for (line, row), room in zip(table.rows, table.column("room"), strict=True):
        near = neighbours.near_in(", ".join(row[at] for at in places), draft.rooms, line)
        listings.append((line, room, [*near]))
    sure = offer("They are the rooms' neighbours", table.roles)
    neighbours.fill(draft, listings, None if draft.options.columns else sure)


def _add_straight_lines(draft: Draft) -> None:
    points, how = draft.positions, draft.options.round
    check_size(doors=len(points) * (len(points) - 1) // 2)
    for a, b in combinations(points, 2):
        far = math.dist(points[a], points[b])
        time = int(far + 0.5 * (how == "nearest")) if how else Fraction(f"{far:.6f}")
        draft.door(a, b, time, None, "both")
    detail = f"times are straight-line distances, rounded {_ROUNDING[how]}"
    draft.details += [detail] * (draft.options.time != "none")
