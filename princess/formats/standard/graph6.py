"""graph6, sparse6 and digraph6, as nauty writes them."""

import re
from collections.abc import Callable, Iterable
from math import isqrt

import networkx as nx

from princess.errors import ReadError
from princess.formats.contents import Contents
from princess.formats.draft import Draft
from princess.formats.text.faults import check_size, too_large
from princess.formats.text.source import Several, Source
from princess.graphs import sizes
from princess.graphs.index import Graph

_HEADER = re.compile(r">>(graph6|sparse6|digraph6)<<")
_CODE = re.compile(r"(?:>>\w+6<<)?([:&]?)([?-~]+)")
_FIRST = ord("?")
_BITS = {chr(_FIRST + value): [at for at in range(6) if value & 32 >> at] for value in range(64)}
_TO_LETTERS = bytes(range(_FIRST, _FIRST + 64)).ljust(256)
_FROM_LETTERS = bytes(_FIRST) + bytes(range(64)).ljust(256 - _FIRST)


def format_of(text: str) -> str | None:
    """Which of the three this line is, if it is one to the last bit of padding."""
    if not (code := _CODE.fullmatch(text)):
        return None
    if code[1] == ":":
        return "sparse6"
    count, body = _size(code[2])
    spare = 6 * len(body) - (count * count if code[1] else count * (count - 1) // 2)
    is_valid = count > 0 and 0 <= spare < 6 and not (ord(text[-1]) - _FIRST) % (1 << spare)
    return ("digraph6" if code[1] else "graph6") if is_valid else None


def signature(format: str) -> Callable[[Source], bool]:
    def fits(source: Source) -> bool:
        texts = [line.text.strip() for line in source.lines[:100]]
        if header := _HEADER.match(texts[0]):
            return header[1] == format
        first = texts[0][1:-1] if texts[0][0] == texts[0][-1] in "'\"" else texts[0]
        if texts[1:]:  # Pairs of capitals are doors.
            are_doors = all(re.fullmatch("[A-Z]{2}", text) for text in texts[1:])
            return format_of(texts[0]) == format and all(map(format_of, texts)) and not are_doors
        # Letters with marks that no name has are a code that was cut short.
        is_cut = _CODE.fullmatch(texts[0]) and re.search(r".[?@\\^`~]", texts[0])
        return (format_of(first) or (is_cut and "graph6")) == format

    return fits


def size_in(line: str) -> tuple[int, int]:
    """A line's rooms and doors, without building them, or zeros. Doors in sparse6 are a guess."""
    if not (code := _CODE.fullmatch(line.strip())):
        return 0, 0
    count, body = _size(code[2])
    if code[1] == ":":
        return count, 6 * len(body) // (2 * count.bit_length() + 2)
    return count, int.from_bytes(body.encode().translate(_FROM_LETTERS), "big").bit_count()


def decode(text: str) -> Graph:
    """The graph on one line, with rooms numbered from 0. digraph6 gives a `DiGraph`."""
    code, format = _CODE.fullmatch(text.strip()), format_of(text.strip())
    count, body = _size(code[2]) if code else (0, "")
    if not (code and format and count):
        raise ReadError("this is not graph6 or sparse6; check that the whole line was copied")
    if format == "sparse6" or len(body) * 6 > sizes.MOST_DOORS:
        check_size(*size_in(text))
    if format == "sparse6":
        return nx.Graph(nx.from_sparse6_bytes(f":{code[2]}".encode()))  # type: ignore[call-overload]
    graph: Graph = nx.empty_graph(count, nx.DiGraph if format == "digraph6" else nx.Graph)
    # NetworkX goes through every pair of rooms, which is slow when few have a door.
    bits = (6 * found.start() + at for found in re.finditer("[^?]", body) for at in _BITS[found[0]])
    graph.add_edges_from(divmod(bit, count) if code[1] else _pair(bit) for bit in bits)
    return graph


def _pair(bit: int) -> tuple[int, int]:
    later = (isqrt(8 * bit + 1) + 1) // 2
    return bit - later * (later - 1) // 2, later


def read(source: Source, draft: Draft) -> None:
    lines = [line for line in source.lines if not _HEADER.fullmatch(line.text)]
    if len(lines) > 1:
        raise Several("graph6", [[line] for line in lines])
    graph = decode("".join(line.text for line in lines).strip("'\"\t"))
    rooms = draft.numbered_rooms(0, len(graph))
    for a, b in graph.edges:
        draft.door(rooms[a], rooms[b], way="forth" if graph.is_directed() else "both")


def write(contents: Contents) -> str:
    number = {room: at for at, room in enumerate(contents.rooms)}
    return encode(len(number), ((number[a], number[b]) for a, b, _ in contents.doors)) + "\n"


def encode(count: int, doors: Iterable[tuple[int, int]]) -> str:
    """graph6, for rooms numbered from 0. It drops loops."""
    if count**2 // 12 > sizes.MOST_BYTES:
        raise too_large(f"{sizes.MOST_BYTES / 1e6:g} MB of graph6")
    body = bytearray((count * (count - 1) // 2 + 5) // 6)
    for earlier, later in map(sorted, doors):
        if earlier != later:
            place, bit = divmod(later * (later - 1) // 2 + earlier, 6)
            body[place] |= 32 >> bit
    size = [count] if count < 63 else [63, count >> 12, count >> 6 & 63, count & 63]
    return (bytes(size) + body).translate(_TO_LETTERS).decode()


def _size(code: str) -> tuple[int, str]:
    """The number of rooms that a code begins with (0 if it is cut short), and the rest of it."""
    start, end = (2, 8) if code.startswith("~~") else (1, 4) if code.startswith("~") else (0, 1)
    digits = enumerate(reversed(code[start:end]))
    count = sum((ord(letter) - _FIRST) << 6 * place for place, letter in digits)
    return count * (len(code) >= end), code[end:]
