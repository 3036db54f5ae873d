"""Where a survey's graphs come from: a family, a file, or any iterable."""

import re
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias

import networkx as nx

from princess.errors import InputError, OptionError, ReadError
from princess.formats import Reading
from princess.formats.options import Options
from princess.formats.reading import cases, read
from princess.formats.standard.graph6 import decode, size_in
from princess.graphs.index import Graph
from princess.graphs.named import is_name, named, names_in
from princess.graphs.sizes import MOST_BYTES
from princess.wording import shortened

Source: TypeAlias = str | PathLike[str] | Iterable[Graph | str | bytes]
Tell: TypeAlias = Callable[[str], object]  # Takes each of the reader's notes.

MOST_LINE_BYTES = 1_000_000
_LARGEST = {"trees": 40, "connected": 7}
_FAMILY = re.compile(r"(trees|connected):(?:(\d{1,9})-)?(\d{1,9})")
_COUNTS = re.compile(rb"(?:\xef\xbb\xbf)?\s*\d[\d \t]*[\r\n]")  # As contest cases begin.
_HEADER = re.compile(r"^\ufeff?(?:>>(?:graph|sparse|digraph)6<<)?")
_LINE_FORMATS = ("name", "graph6", "sparse6", "digraph6")
_LOOSE_FORMATS = ("edges", "neighbours", "plan")
_MOST_LINES_BEFORE_GRAPH6 = 100


def all_graphs(family: str) -> Iterator[Graph]:
    """Every graph of a family up to isomorphism, smallest first, with rooms numbered from 0.

    Args:
        family: `trees:N` or `connected:N` for exactly N rooms, or a range such as `trees:1-12`.
            `connected` goes up to 7 rooms.

    >>> from princess import all_graphs
    >>> sum(1 for _ in all_graphs("trees:7"))
    11
    """
    if not (match := _FAMILY.fullmatch(family)):
        raise OptionError(
            f"{shortened(family)} is not a family of graphs; "
            "write trees:N, connected:N or a range such as trees:1-12"
        )
    kind, sizes = match[1], range(int(match[2] or match[3]), int(match[3]) + 1)
    if not sizes or sizes[0] < 1:
        raise OptionError(f"{family}: the numbers of rooms must rise from 1 or more")
    if sizes[-1] > _LARGEST[kind]:
        raise OptionError(
            f"{family}: {kind} goes up to {_LARGEST[kind]} rooms; "
            "for more, give graph6 lines, such as those of nauty's geng"
        )
    if kind == "connected":
        return (g for g in nx.graph_atlas_g() if len(g) in sizes and nx.is_connected(g))
    return (tree for rooms in sizes for tree in _trees(rooms))


def _trees(rooms: int) -> Iterator[Graph]:
    if rooms == 1:
        yield nx.empty_graph(1)
        return
    for tree in nx.nonisomorphic_trees(rooms):
        ordered: Graph = nx.empty_graph(rooms)
        ordered.add_edges_from(tree.edges)  # type: ignore[attr-defined]  # The stubs say list.
        yield ordered


def is_family(source: str) -> bool:
    return source.startswith(("trees:", "connected:"))


def items_of(source: Source) -> Iterator[Graph | str]:
    """The source's graphs and lines, blank lines included so that they can be counted."""
    items: Iterable[Graph | str | bytes]
    if isinstance(source, nx.Graph):
        raise OptionError("source: expected many graphs, not one; put it in a list")
    if isinstance(source, bytes) or not isinstance(source, Iterable | PathLike):
        raise OptionError(
            "source: expected a range such as path:3-10, a file's path or many graphs, "
            f"found {shortened(repr(source))}"
        )
    if not isinstance(source, str | PathLike):
        items = source
    elif isinstance(source, str) and is_family(source):
        items = all_graphs(source)
    elif Path(source).exists() and not Path(source).is_dir():
        items = _in_file(Path(source))
    elif isinstance(source, str) and is_name(source):
        names = names_in(source)
        items = chain([next(names)], names)  # A range that falls is refused at once.
    else:
        raise OptionError(
            f"there is no file {source}; give a file of graphs, trees:N, connected:N "
            "or a range such as path:3-10"
        )
    return (item if isinstance(item, nx.Graph) else _line_text(item) for item in items)


def _line_text(line: object) -> str:
    if isinstance(line, bytes):
        line = line.decode(errors="replace")
    if not isinstance(line, str):
        raise OptionError(f"source: expected graphs or graph6 lines, found {shortened(repr(line))}")
    return _HEADER.sub("", line.strip())


def _in_file(path: Path) -> Iterator[Graph | str]:
    with path.open("rb") as stream:
        yield from graphs_in(stream, lambda _: None)


def graphs_in(stream: BinaryIO, tell: Tell, **reading: Any) -> Iterator[Graph | str]:
    """Names and graph6 as they come. A file of other graphs is read whole before any is given."""
    lines, opening = bounded_lines(stream), []
    format = reading.get("format")
    asked_for = format not in (None, *_LINE_FORMATS) or "encoding" in reading
    for line in islice(lines, 0 if asked_for else _MOST_LINES_BEFORE_GRAPH6):
        opening.append(line)
        if format or size_in(text := _line_text(line))[0] or is_name(text):
            yield from as_read(items_of(chain(opening, lines)), tell, reading)
            return
    data = b"".join(opening) + stream.read(MOST_BYTES)
    certain = asked_for or reading or b"\0" in data or _COUNTS.match(data)
    try:
        found = [case for _, case in cases(data, Options(**reading))]
    except ReadError as error:
        if certain or any(choice.options.keys() & {"doors", "chances"} for choice in error.choices):
            raise
        found = []
    # Almost any text, such as mistyped names, is one graph in a loose format.
    if certain or found[1:] or any(case.format not in _LOOSE_FORMATS for case in found):
        yield from (_told(case, tell) for case in found)
    else:
        yield from items_of(chain(bounded_lines(BytesIO(data)), lines))


def as_read(
    items: Iterator[Graph | str], tell: Tell, reading: dict[str, Any]
) -> Iterator[Graph | str]:
    """Names, graph6 and families, with their doors running as `read` would make them."""
    for option, value in reading.items():
        if option != "doors" and (option != "format" or value not in _LINE_FORMATS):
            raise OptionError(f"--{option} has no use for names, families or lines of graph6")
    doors = reading.get("doors")
    return (_with_doors(item, doors, tell) for item in items) if doors else items


def _with_doors(item: Graph | str, doors: str, tell: Tell) -> Graph | str:
    line = item if isinstance(item, str) else nx.to_graph6_bytes(item, header=False).decode()
    try:
        graph_of(line.strip())
    except InputError:
        return item  # Its row will say what is wrong with it.
    return _told(read(line, "name" if is_name(line) else "graph6", doors=doors), tell)


def _told(case: Reading, tell: Tell) -> Graph:
    for note in case.notes:
        tell(note)
    return case.graph


def graph_of(line: str) -> Graph:
    if len(line) > MOST_LINE_BYTES:
        raise ReadError(f"the line is longer than {MOST_LINE_BYTES:,} bytes")
    return named(line) if is_name(line) else decode(line)


def bounded_lines(stream: BinaryIO) -> Iterator[bytes]:
    """The stream's lines. One that is too long is cut just past the limit, to be refused later."""
    while line := stream.readline(MOST_LINE_BYTES + 3):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MOST_LINE_BYTES)
