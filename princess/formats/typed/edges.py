"""Edge lists. A line is a room, doors with links between their rooms, or two rooms and a time."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from princess.errors import ReadError
from princess.formats.draft import Draft
from princess.formats.text.cells import MASK, SEPARATORS, Quotes
from princess.formats.text.faults import ask, choice, cited
from princess.formats.text.numerals import MEASURE, NUMERAL, is_measure
from princess.formats.text.source import SAMPLE, Line, Source
from princess.formats.text.vocabulary import PROBABILITY, SURE_ENDS, TIME, key
from princess.formats.typed import columns, links, table
from princess.formats.typed.links import HYPHEN, LINK, TINY, Chain

_GROUP = re.compile(r"(?<![\w)])\([^()]*\)")
_PLAIN = re.compile(r"([^\W_]\w*)([ \t,;]) *([^\W_]\w*)(?:\2 *(\d+(?:\.\d+)?))?")
_BULLET = re.compile(r"(?:[-*•+]|\d+[.)]) (?=\S+[ ,;]+\S|[^\s,–—-]+[-–—,])")
_LABEL = re.compile(r"(?i)(?:(nodes|vertices|rooms|V)|edges|doors|E) ?[:=] *(?!\d+$)(?=\S)")
_ASSIGNMENT = rf"(?i:{'|'.join(sorted(TIME | PROBABILITY))}) ?= ?{MEASURE}"
_ATTRIBUTES = re.compile(
    rf"(?<=[\s,;|])(?:\{{(\x02[^{{]*(?:\{{[^{{]*)?|)\}}|\[(\w+ ?=[^][]*)\]|({_ASSIGNMENT}))$"
)
_PAIR = re.compile(r"(?:^|,) *([^\s=:,]+) *[=:] *(?:[\w.]+\(([^()]*)\)|((?:[^,]|(?<=\d),\d)+))")
_LETTER_PAIRS = re.compile(r"(?:(?:E|Edges) ?[:=] ?\{?)?[A-Z]{2}(?:[\s,;]+[A-Z]{2})*[,;.}]?")
_TINY_PAIRS = r"T T(?:[,;] ?T T)+|T,T(?:(?: |; ?)T,T)+".replace("T", r"(?:\d+|[^\W\d])")
_HIDE, _SHOW = str.maketrans(", ", "\x07\x06"), str.maketrans("\x07\x06", ", ")
_MARK = re.compile(r"[^\w\s\x02\x03,;.|]")
_SIMPLE = re.compile(r"[\w\x02\x03>-]+(?: [\w\x02\x03>-]+)*")
_NAME = re.compile(r"[^\W_]|[\u2600-\u27bf\U0001f000-\U0001faff]")
_NOT_IN_A_NAME = re.compile(
    r'[][{}<>=|:;\t\x08]|^["“”),]|"$|^\([^)]*$|^[^(]*\)$| #[^\d ]|\x03 *\x02'
    r"|^\d+ \D+ \d+$|^[\d.]+%$|\\|^[~*`$^]|[~`]$|\*\*|^#\S+[!?]$|^#N/A"
)
_ADVICE = "write one door a line, as in a - b: 5, and put an odd name in quotes"
_AS_NAME = choice("It is one name", columns="from,to,time")


class _Row(NamedTuple):
    """A line, with its quoted names masked and its attributes taken off."""

    line: int
    text: str
    cells: list[str]
    separator: str  # Empty for a room from a list such as `V = {a, b}`.
    about: dict[str, str] | None = None
    is_plain: bool = False  # Two bare words and perhaps a number, which need no more checks.


def read(source: Source, draft: Draft) -> None:
    for line in (line for line, text in source.lines if not text.strip("|/\\ \t")):
        raise ReadError(f"this is a drawing, which is not read; {_ADVICE}", line)
    options, rows = draft.options, _rows_of(source.lines, quotes := Quotes())
    if (chains := _linked(rows, draft)) is None:
        if options.columns and all(row.about is None for row in rows):
            table.fill_bare(draft, [(row.line, [*map(quotes.unmasked, row.cells)]) for row in rows])
            return
        if options.round:
            rows = [row._replace(cells=[*map(columns.whole, row.cells)]) for row in rows]
        if odd := next((row for row in rows if not row.is_plain and not _is_door(row.cells)), None):
            raise _other_columns(f"this is more than two rooms and a time; {_ADVICE}", odd, rows)
    is_bare = all(row.about is None and row.separator for row in rows[:SAMPLE])
    cells = [c.rooms for c in chains if rows[0].text[0] == "("] if chains else [r[2] for r in rows]
    chains = chains or list(map(_chain, rows))
    if not all(row.is_plain for row in rows):
        _check_names(chains, rows, draft, quotes)
    if is_bare and not options.format and (cause := columns.doubt(cells)):
        raise _other_columns(f"{cause}; say what the columns hold", rows[0], rows)
    if options.format is None:
        _doubt_lines(chains, rows, draft)
    is_directed = re.match(r"\s*(?:% asym|# Directed graph)", source.head)  # KONECT and SNAP.
    for line, rooms, ways, about in chains:
        if quotes:
            rooms = list(map(quotes.unmasked, rooms))
            about = quotes.unmasked(about) if isinstance(about, str) else about
        if not ways:
            draft.room(rooms[0], line, about)
        for at, way in enumerate(ways):
            draft.door(rooms[at], rooms[at + 1], about, line, "forth" if is_directed else way)


def _chain(row: _Row) -> Chain:
    line, _, cells, _, about, is_plain = row
    is_misplaced = about is not None and (cells[2:] or not (about or cells[1:]))
    if not is_plain and (is_misplaced or not _is_door(cells)):
        raise ReadError(f"expected two rooms and perhaps a time; {_ADVICE}", line)
    return Chain(line, cells[:2], ("plain",) if cells[1:] else (), cells[2] if cells[2:] else about)


def _linked(rows: list[_Row], draft: Draft) -> list[Chain] | None:
    """The doors, if the text is written with links."""
    marked = [row for row in rows if not row.is_plain and row.separator and _MARK.search(row.text)]
    strong = [entry for row in marked for entry in re.split("[,;]", row.text) if LINK.search(entry)]
    hyphens = not any(HYPHEN.search(LINK.sub(" ", entry)) for entry in strong)
    joined = {r[:2]: found for r in marked if (found := links.chains(*r[:2], r.about, hyphens))}
    if not strong and (not joined or draft.options.columns or _are_names(rows, joined, draft)):
        return None
    for row in (row for row in marked if row[:2] not in joined and LINK.search(row.text)):
        raise ReadError(f"this is more than doors; {_ADVICE}", row.line)
    chains = [chain for row in rows for chain in joined.get(row[:2]) or [_chain(row)]]
    chains = links.with_times(chains, draft.options.roles)
    are_long = any(chain.about or chain.ways[1:] for chain in chains if "forth" in chain.ways)
    is_in_turn = are_long and columns.is_counting([chain.rooms[0] for chain in chains])
    if is_in_turn and not (draft.options.format or re.search("[:(]", rows[0].text)):
        raise ask("these could be doors, or each room's neighbours", rows[0].line)
    return chains


def _are_names(rows: list[_Row], joined: dict[tuple[int, str], list[Chain]], draft: Draft) -> bool:
    """`a-b` and `(1, 2)` are doors all through a text, or names all through it."""
    ends = (cell for row in rows for cell in row.cells[:2] if not re.search(r"[][:{}]", cell))
    compound = Counter(cell for cell in ends if HYPHEN.search(cell) or cell[:1] == "(")
    pairs = [row for row in rows if row.cells[1:] and compound.keys() & row.cells[:2]]
    pairs = [row for row in pairs if not is_measure(row.cells[1].strip("()"))]
    if not pairs or not all(_is_door(row.cells) for row in rows):
        return False
    doors = [door for found in joined.values() for chain in found for door in pairwise(chain.rooms)]
    is_whole, odd = columns.in_one_piece(doors), pairs[0]
    is_timed = any(row[:2] not in joined or row.cells[2:] or row.about == {} for row in pairs)
    if is_timed or max(compound.values()) > 1 or any(row.about for row in pairs):
        odd = next((row for row in rows if not row.cells[1:] and compound[row.text] == 1), odd)
        if odd.cells[1:]:
            return True
    elif all(compound.keys() >= {*row.cells} for row in pairs):
        is_tiny = all(TINY.fullmatch(" ".join(door)) for door in doors) and odd.text[0] != "("
        is_typed = is_whole or re.search(r"\), ?\(|[,;] \w+-", odd.text)
        has_one_ending = len({b for _, b in doors}) == 1 and odd.text[0] != "("
        if draft.options.format or is_tiny or (is_typed and not has_one_ending):
            return False
    elif len(joined) == len(rows) > 1 and is_whole:  # As in: Great Hall-Kitchen.
        return False
    elif len(joined) < len(rows) or draft.options.format:
        return True
    name = next(cell for cell in odd.cells if cell in compound)
    cause = f"{cited(name)} could be a name or a door; put a name in quotes, or write a - b"
    raise ReadError(cause, odd.line, choices=[_AS_NAME, choice("It is a door", format="edges")])


def _other_columns(cause: str, odd: _Row, rows: list[_Row]) -> ReadError:
    cells = [row.cells for row in rows]
    is_even = len({len(row) for row in cells if row[1:]}) == 1 or odd.separator == "\t"
    return ReadError(cause, odd.line, choices=columns.readings(cells) if is_even else ())


def _check_names(chains: list[Chain], rows: list[_Row], draft: Draft, quotes: Quotes) -> None:
    """Refuse what cannot be a name, and a name that would come apart as other lines do."""
    uses = Counter(room for chain in chains for room in chain.rooms)
    marks = {row.separator for row in rows if row.cells[1:]} & set(SEPARATORS)
    bare = {name: _GROUP.sub("x", name) for name in uses if not name.isalnum()}
    spaced = {name for name in bare if " " in bare[name]}
    short = {name for name in uses if len(name.strip("()")) < 3 and name.isascii()}
    most_spaces = 0 if 2 * len(short) > len(uses) else 4
    words = {row.line: row for row in rows if spaced and row.separator == " " and row.cells[1:]}
    for line, rooms, ways, about in chains:
        for name in filter(bare.__contains__, rooms):
            if not name:
                raise ReadError("a door needs a room at each end; fill in the missing one", line)
            parts = {*name.split()} - {"and", "or"}
            is_loose = uses.keys() >= parts or bool(short & parts) or name.count(" ") > most_spaces
            is_loose |= name[-1] in "?!" or (name[-1] == ")" and name.rpartition(" (")[0] in uses)
            is_loose &= name in spaced and uses[name] == 1
            is_loose |= name[-1] in ".!?" and (name[:-1] in uses or not (ways or uses[name] > 1))
            is_loose &= not draft.options.columns
            is_odd = _NOT_IN_A_NAME.search(name) or TINY.fullmatch(name) or marks & {*bare[name]}
            if is_odd or is_loose or not _NAME.search(name):
                cause = f"{cited(quotes.unmasked(name))} does not look like one room; {_ADVICE}"
                raise ReadError(cause, line, choices=[_AS_NAME] * is_loose)
        numbers = [is_measure(room) for room in rooms] if ways[1:] else []
        if numbers and (about or numbers in ([False, True, False], [False, False, True])):
            raise ReadError(f"a number here could be a room or a time; {_ADVICE}", line)
        row, is_apart = words.get(line), bool(spaced) and all(uses[room] == 1 for room in rooms)
        if row and MASK not in row.text and rooms == row[2][:2] and (is_apart or row.text in uses):
            raise ReadError(f"{cited(row.text)} could be a room or a door; {_ADVICE}", line)


def _doubt_lines(chains: list[Chain], rows: list[_Row], draft: Draft) -> None:
    """Ask about a line that may be no part of the graph."""
    first, others = rows[0], chains[1:SAMPLE]
    is_quoted = first.separator == " " and MASK in first.text
    if chains[0].rooms == first.cells[:2] and first.separator and rows[1:] and not first.about:
        is_wider = first.cells[2:] and others[1:] and not any(chain.about for chain in others)
        is_apart = {*chains[0].rooms}.isdisjoint(room for c in others for room in c.rooms)
        is_bare = is_apart and first.cells[1:] and others[0].rooms != rows[1].cells[:2]
        doors = [chain.rooms for chain in chains[: 1 if is_quoted else None]]
        columns.doubt_first(doors, first.line, draft, is_unlike=bool(is_wider or is_bare))
    uses = Counter(room for chain in (chains[0], *others) for room in chain.rooms)
    words, last = [r for r in uses if r[2:] and not r.isdecimal() and rows[-1].separator], rows[-1]
    is_remark = words[:1] == last.cells[:1] and {*words} <= {*last.cells} and chains[0].ways
    if is_remark and others[1:] and uses[words[0]] == 1 and chains[-1].rooms == last.text.split():
        raise ask("this line could be part of the graph, or a remark", last.line)
    ends = (c for c in others if c.ways and SURE_ENDS.issuperset(map(key, c.rooms)))
    for line in (c.line for c in ends if all(uses[room] == 1 for room in c.rooms)):
        raise ask("this could be a header or a door", line, choice("A header", skip=line - 1))


def _rows_of(lines: list[Line], quotes: Quotes) -> list[_Row]:
    rows = []
    for number, text in _spelt_out(lines):
        if plain := _PLAIN.fullmatch(text):
            cells = [plain[1], plain[3], plain[4]] if plain[4] else [plain[1], plain[3]]
            rows.append(_Row(number, text, cells, plain[2], None, True))
        else:
            rows += _cut(number, quotes.masked(text.rstrip(SEPARATORS + " ")), quotes)
    return rows if all(row.is_plain or all(row.cells) for row in rows) else _aligned(rows)


def _is_door(cells: list[str]) -> bool:
    """Whether these are at most two rooms and a time."""
    return len(cells) < 3 or (len(cells) == 3 and is_measure(cells[2]))


def _spelt_out(lines: list[Line]) -> list[Line]:
    """Doors may be written as in geometry: AB AC BC. Two to a line, or repeated, they are names."""
    if len(lines) == 1 and re.fullmatch(_TINY_PAIRS, lines[0].text):  # As in: 1 2, 2 3.
        return [Line(lines[0][0], " - ".join(p)) for p in re.findall(r"(\w+).(\w+)", lines[0][1])]
    if not all(_LETTER_PAIRS.fullmatch(line.text) for line in lines):
        return lines
    found = {line.number: re.findall("[A-Z]{2}", line.text) for line in lines}
    pairs = [Line(number, " - ".join(pair)) for number in found for pair in found[number]]
    are_names = max(map(len, found.values())) == 2 or len({text for _, text in pairs}) < len(pairs)
    return lines if are_names else pairs


def _cut(line: int, text: str, quotes: Quotes) -> Iterator[_Row]:
    text = text.replace("‐", "-").replace("‑", "-")
    text = text[bullet.end() :] if (bullet := _BULLET.match(text)) else text
    if label := _LABEL.match(text):
        text = re.sub(r"^[{\[](.*)[}\]]$", r"\1", text[label.end() :])
        if label[1]:
            rooms = map(str.strip, text.split("," if "," in text else None))
            yield from (_Row(line, room, [room], "") for room in rooms)
            return
    about = None
    if found := ("=" in text or "{" in text) and _ATTRIBUTES.search(text):
        pairs = _PAIR.findall(re.sub(r"\{[^{}]*\}", "_", found[found.lastindex or 0]))
        about = {
            quotes.unmasked(name): quotes.unmasked(value.strip() or call.replace(", ", "/"))
            for name, call, value in pairs
        }
        text = text[: found.start()].rstrip(SEPARATORS + " ")
    cells, separator = _cells(text)
    for at, cell in enumerate(cells * (separator != " " or len(cells) > 2)):  # They may be quoted.
        bare = quotes.unmasked(cell)
        if (separator != " " and bare.isalnum()) or (at > 1 and is_measure(bare.strip("()"))):
            cells[at] = bare.strip("()")
    yield _Row(line, re.sub("  +", " ", text).strip("\t "), cells, separator, about)


def _cells(text: str) -> tuple[list[str], str]:
    """Cut at the strongest separator. What is in brackets, as `(0, 1)` is, stays whole."""
    if _SIMPLE.fullmatch(text):
        return text.split(" "), " "
    text = _GROUP.sub(lambda group: group[0].translate(_HIDE), text)
    text = re.sub(rf"(?<=\w): (?={NUMERAL}$)", " ", text) if ":" in text else text
    separator = next((mark for mark in SEPARATORS if mark in text.lstrip("\t")), " ")
    cells = [cell.strip() for cell in text.split(separator)]
    has_decimal_comma = "," in text and re.fullmatch(r"[^\s,]+ +[^\s,]+ +-?\d+,\d+%?", text)
    if separator == " " or has_decimal_comma or (separator == "\t" and TINY.fullmatch(cells[0])):
        separator, cells = " ", text.split()
        if not _is_door(cells) and _is_door(wide := re.split("  +", text.strip())) and wide[1:]:
            separator, cells = "\t", wide
    return [" ".join(cell.split()).translate(_SHOW) for cell in cells] or [""], separator


def _aligned(rows: list[_Row]) -> list[_Row]:
    """Without the columns that are empty all the way down, or tabs that only line cells up."""
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    is_ragged = len({len(row.cells) for row in rows if row.cells[1:]}) > 1

    def filled(row: _Row) -> list[str]:
        kept = () if is_ragged and row.separator == "\t" else used
        return [cell for at, cell in enumerate(row.cells) if cell or at in kept] or [""]

    return [row._replace(cells=filled(row)) for row in rows]
