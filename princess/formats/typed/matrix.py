"""Adjacency matrices, labelled or not. Entries other than 0 and 1 are times."""

import re
from contextlib import suppress

from princess.errors import ReadError
from princess.formats.draft import CHANCES, Draft
from princess.formats.text.cells import SEPARATORS, fields, split, trimmed
from princess.formats.text.faults import ask, check_size, choice, cited, too_large
from princess.formats.text.numerals import Number, is_count, is_numeral, number
from princess.formats.text.source import Line, Several, Source, blocks
from princess.formats.text.vocabulary import ends_among, words
from princess.graphs import sizes
from princess.wording import counted

Rows = list[list[str]]

_INFINITE = words("inf infinity ∞ nan na n/a none null")
_NO_DOOR = _INFINITE | words("- – — . · false no") | {""}
_DOOR = words("x ✓ ✔ true yes")
_BIT = re.compile(r"[01](?:[.,]0*(?:e\+00)?)?")
_HUGE = re.compile(r"9{3,}|10{6,}|1e\+?[1-9]\d*|2147483647")
_AS_TIMES = choice("The entries are times", time="weight")


def signature(source: Source) -> bool:
    return _is_matrix(source.lines) or bool(_several(source.lines))


def is_blank(cell: str) -> bool:
    return cell.lower() in _NO_DOOR or not cell.removesuffix("e+00").strip("0.,")


def is_likely(rows: Rows) -> bool:
    """Whether unlabelled rows are a matrix, and not doors with or without times."""
    cells = {cell.lower() for row in rows for cell in row} - _NO_DOOR - _DOOR
    is_binary = all(map(_BIT.fullmatch, cells))
    if len(rows) < 2 or not all(map(is_numeral, cells)):
        return False
    if any(len(row) != len(rows) for row in rows):
        # Doors between rooms 0 and 1 alone are less likely than a matrix with a slip in it.
        return is_binary and max(map(len, rows)) > 2
    is_hollow, is_symmetric = _shape(rows)
    return is_binary or _are_chances(rows) or is_hollow + is_symmetric > (len(rows) == 2)


def _shape(rows: Rows) -> tuple[bool, bool]:
    is_hollow = all(is_blank(row[at]) for at, row in enumerate(rows))
    return is_hollow, rows == [list(column) for column in zip(*rows, strict=True)]


def _are_chances(rows: Rows) -> bool:
    """Whether each row adds up to 1, but for rounding, and some have more than a single 1."""
    with suppress(ReadError):
        sums = (sum(number(c, "", None) for c in row if not is_blank(c)) for row in rows)
        is_whole = all(0.989 <= total <= 1.011 for total in sums)
        return is_whole and not all(_BIT.fullmatch(c) or is_blank(c) for row in rows for c in row)
    return False


def _is_matrix(lines: list[Line]) -> bool:
    if len(lines) > 3 * max(len(_cells(line.text)) for line in lines[:3] + lines[-1:]) + 20:
        return False
    labels, names, rows, _ = _grid(lines)
    if labels and names:
        return len(labels) > 3 or all(_is_entry(cell) for row in rows for cell in row)
    if labels or names:
        is_square = {len(rows)} == {len(labels + names), *map(len, rows)} and not ends_among(labels)
        return is_square and is_likely(rows) and bool(labels or (len(rows) > 2 and _shape(rows)[0]))
    return is_likely(rows)


def _is_entry(cell: str) -> bool:
    return is_numeral(cell) or cell.lower() in _NO_DOOR or cell.lower() in _DOOR


def _several(lines: list[Line]) -> list[list[Line]]:
    parts = blocks(lines) if lines[-1].number - lines[0].number >= len(lines) else []
    are_square = (_is_matrix(part) and len(part) >= len(_grid(part)[2][0]) for part in parts)
    return parts if parts and all(are_square) else []


def _cells(text: str) -> list[str]:
    text = text.replace("|", " ") if text.count("|") == 1 else text
    bits = text.strip(SEPARATORS + " ")
    return list(bits) if bits[1:] and not bits.strip("01") else split(text) or [""]


def _grid(lines: list[Line]) -> tuple[list[str], list[str], Rows, list[int]]:
    """The labels of the columns and of the rows, if any, the entries, and each row's line."""
    counts = fields(lines[0].text)
    if len(counts) < 3 < len(lines) + (len(counts) == 1) and all(map(is_count, counts)):
        count = int(counts[0])
        fits = 1 <= len(lines) - count <= 3 and len(_cells(lines[1].text)) >= max(2, count)
        if fits and len((grid := _grid(lines[1:]))[2]) == count:
            return grid
    rows, places = [_cells(line.text) for line in lines], [line.number for line in lines]
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    rows = [row[used[0] : used[-1] + 1] or [""] for row in rows] if used else rows
    head, body = trimmed(rows[0]) or [""], rows[1:]
    names = [row[0] for row in body]
    is_lower = [*map(len, body)] == [*range(2, len(head) + 2)] and head[1:] == names[:-1] != []
    if is_lower and not _is_entry(head[0]):  # No diagonal, as R prints distances.
        body = [row + [""] * (len(head) + 2 - len(row)) for row in (head[:1], *body)]
        return head + names[-1:], head + names[-1:], [row[1:] for row in body], places
    has_corner = not head[0] or (head[0] not in names and len(head) > 2) or len(head) > len(body)
    labels = head[has_corner:]
    labels = names if [re.sub("^[VX]", "", label) for label in labels] == names else labels  # R's.
    is_full = all(len(row) > len(labels) for row in body)
    is_triangle = [len(row) for row in body[:3]] in ([1, 2, 3], [2, 3, 4])
    if all(map(_is_entry, head)):  # Numbers as labels need an empty corner, and each its row.
        is_labelled = sorted(labels) == sorted(names) and (not head[0] or labels == head)
        is_labelled &= len({*labels}) == len(labels) > 1 and (is_full or not head[0])
    else:
        is_labelled = len({*labels} & {*names}) > max(1, len(labels) // 2)
        is_labelled &= is_full or is_triangle or not head[0]
    if is_labelled:
        if len(labels) * len(body) > sizes.MOST_BYTES:
            raise too_large(f"{sizes.MOST_BYTES:,} entries in a matrix", places[0])
        # Blank cells at the end are often left out, unless the matrix writes its zeros.
        blanks = ([""] * (len(labels) + 1 - len(row)) * ("0" not in row[1:-1]) for row in body)
        return labels, names, [r[1:] + b for r, b in zip(body, blanks, strict=True)], places[1:]
    if body and not any(map(_is_entry, head)):
        return head, [], body, places[1:]
    if not any(_is_entry(row[0]) for row in rows):
        return [], [row[0].removesuffix(":") for row in rows], [row[1:] for row in rows], places
    if len(rows) > 2 and all(len(row) == at for at, row in enumerate(rows, 1)):
        rows = [row + [""] * (len(rows) - len(row)) for row in rows]
    return [], [], rows, places


def read(source: Source, draft: Draft) -> None:
    if parts := _several(source.lines):
        raise Several("matrix", parts)
    labels, names, rows, lines = _grid(source.lines)
    if labels and names and len(labels) == len(names):
        for label in (label for label in labels if label not in names):
            odd = next((at for at, name in enumerate(names) if name not in labels), 0)
            cause = f"column {cited(label)} has no row, and line {lines[odd]} has"
            raise ReadError(f"{cause} {cited(names[odd])}; label them alike", source.lines[0][0])
        order = [*map({name: at for at, name in enumerate(names)}.__getitem__, labels)]
        rows, lines = [rows[at] for at in order], [lines[at] for at in order]
    fill(draft, rows, labels or names, lines)


def fill(draft: Draft, rows: Rows, labels: list[str], lines: list[int] | list[None]) -> None:
    """Add the doors of a square, or of a triangle whose other half is blank."""
    count, options = len(labels or rows), draft.options
    check_size(count, sum(len(row) - row.count("0") - row.count("") for row in rows) // 2)
    if len(rows) != count:
        cause = f"there are {counted(count, 'column')} and {counted(len(rows), 'row')}"
        raise ReadError(f"{cause}; give each room one of each", lines[-1])
    for at in (at for at in range(count) if len(rows[at]) != count):
        cause = f"a row has {len(rows[at]):,} entries, but there are {count:,} rows"
        raise ReadError(f"{cause}; make the matrix square", lines[at])
    if not (options.chances or options.time):
        _doubt(draft, rows, labels, lines[0])
    for label in labels:
        draft.new_room(label, lines[0])
    rooms, entries = labels or draft.numbered_rooms(1, count), _entries(rows, lines)
    is_timed = options.chances or any(value != 1 for value in entries.values())
    above = any(any(row[at + 1 :]) for at, row in enumerate(rows))
    is_half = above != any(any(row[:at]) for at, row in enumerate(rows)) and not options.chances
    if is_timed and not options.chances and options.time != "none":
        draft.details.append("entries are times" + ", and 0 is one" * (0 in entries.values()))
    draft.details += ["the blank half mirrors the other"] * is_half
    for (a, b), value in entries.items():
        is_both = is_half or (not draft.is_one_way and entries.get((b, a)) == value)
        if is_half or a <= b or not is_both:
            time = value if is_timed else None
            draft.door(rooms[a], rooms[b], time, lines[a], "both" if is_both else "forth")


def _doubt(draft: Draft, rows: Rows, labels: list[str], line: int | None) -> None:
    cells = {cell for row in rows for cell in row}
    if _are_chances(rows):
        cause = "each row adds up to 1, so the entries may be chances of moving"
        raise ask(cause, line, CHANCES, choice("They only mark the doors", time="none"), _AS_TIMES)
    if huge := sorted(filter(_HUGE.fullmatch, cells)):
        cause = f"{huge[0]} could be a time, or could mean no door; write inf if so"
        raise ReadError(cause, line, choices=[_AS_TIMES])
    is_small = 1 < len(rows) < 3 + (not cells <= {"0", "1", ""}) and "".join(labels) in "012"
    if is_small and not all(_shape(rows)) and draft.options.format in (None, "json", "python"):
        choices = choice("A matrix", format="matrix"), choice("Doors", format="edges")
        raise ask("this could be a matrix or a list of doors", line, *choices[: 2 - bool(labels)])


def _entries(rows: Rows, lines: list[int] | list[None]) -> dict[tuple[int, int], Number]:
    used = {cell.lower() for at, row in enumerate(rows) for cell in row[:at] + row[at + 1 :]}
    is_zero_a_time = not used.isdisjoint(_INFINITE)
    if used & _DOOR and any(is_numeral(word) and not is_blank(word) for word in used):
        raise ReadError("the matrix has both marks and numbers; write 0 for no door", lines[0])
    entries: dict[tuple[int, int], Number] = {}
    for a, row in enumerate(rows):
        for b, cell in enumerate(row):
            if (cell == "0" and not is_zero_a_time) or (word := cell.lower()) in _NO_DOOR:
                continue
            is_crossed_out = word == "x" and a == b and word not in used
            value = int(not is_crossed_out) if word in _DOOR else number(cell, "an entry", lines[a])
            if value or (is_zero_a_time and a != b):
                entries[a, b] = value
    return entries
