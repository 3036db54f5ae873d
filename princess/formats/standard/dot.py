"""DOT, through pydot, which is imported only when a text needs it.

pydot is slow, doubles its work with each level of braces, and ignores whatever follows the
graph. So the size, the depth and the ending are checked first.
"""

import contextlib
import io
import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import Any

from princess.errors import ReadError
from princess.formats.contents import Contents
from princess.formats.draft import Draft
from princess.formats.standard.nodes import About, drawn, fill, spelt
from princess.formats.text.faults import STRING, check_size, too_deep, too_large
from princess.formats.text.source import Source
from princess.graphs import sizes

MOST_CHARACTERS = sizes.MOST_BYTES // 250
MOST_BRACES = 4
_PIECE = re.compile(
    rf"(?s){STRING}|<(?:[^<>]|<[^<>]*>)*>|/\*.*?(?:\*/|\Z)|(?://|#)[^\n]*|->|--|-?[\w.]+|\S"
)
_PYDOTS_OWN = re.compile(r'"?(?:name|src|dst|obj_dict|self)"?\s*=')  # As attributes they crash it.
_ROOM = re.compile(rf"{STRING}|<.*>|[^:]*", re.DOTALL)


def read(source: Source, draft: Draft) -> None:
    graph, walk = _parsed(_inspected(source)), _Walk()
    walk.through(graph.obj_dict, {}, {})
    way = drawn(back=False, forth=graph.get_type() == "digraph")
    doors = [(*door, None, way) for door in walk.doors if "invis" not in door[2].get("style", "")]
    if len(doors) < len(walk.doors):
        draft.notes.append("Invisible edges only arrange the drawing, so they are no doors.")
    fill(draft, [(room, about, None) for room, about in walk.rooms.items()], doors, by_label=False)


@lru_cache(maxsize=1)  # A question about one-way doors has the same text read again.
def _parsed(text: str) -> Any:
    import pydot

    complaint = io.StringIO()  # pydot prints its errors.
    try:
        with contextlib.redirect_stdout(complaint):
            graphs = pydot.graph_from_dot_data(text)
    except (TypeError, AssertionError, RecursionError, pydot.PydotException):
        graphs = None
    if not graphs:
        place = re.search(r"line:(\d+)", complaint.getvalue().rstrip().rpartition("\n")[2])
        cause = "this DOT could not be read; write doors as a -- b, and put odd names in quotes"
        raise ReadError(cause, place and int(place[1]))
    return graphs[0]


def _inspected(source: Source) -> str:
    """The text without comments or what pydot misreads, once it is known to be safe to parse."""
    if len(source.text) > MOST_CHARACTERS:
        raise too_large(f"{MOST_CHARACTERS:,} characters of DOT (an edge list may be far longer)")
    depth = work = 0
    has_ended = in_attributes = is_digraph = False

    def inspect(piece: re.Match[str]) -> str:
        nonlocal depth, work, has_ended, in_attributes, is_digraph
        word, fault = piece[0], None
        if word.startswith(("/*", "//", "#")) or (has_ended and word == ";"):
            return " " + "\n" * word.count("\n")
        is_digraph |= not depth and word.lower() == "digraph"
        depth += (word == "{") - (word == "}")
        in_attributes = word == "[" or (in_attributes and word != "]")
        if has_ended:
            fault = "more follows the graph; give one graph at a time"
        elif word == "->" and not is_digraph:
            fault = "one-way doors need a digraph; begin with that word, or write -- for ->"
        elif word == "," and not in_attributes and depth < 2:
            fault = "commas between rooms are not read; write a -- {b c}, with spaces"
        if fault:
            raise ReadError(fault, source.line_at(piece.start()))
        if depth > MOST_BRACES:
            raise too_deep(source.line_at(piece.start()), MOST_BRACES)
        if (work := work + (len(word) << max(0, depth - 1))) > MOST_CHARACTERS:
            raise too_large(f"{MOST_CHARACTERS:,} characters of DOT, halved by each inner brace")
        has_ended = word == "}" and depth == 0
        if word in (",", ";"):
            return "," if in_attributes else word.replace(",", " ")
        if _PYDOTS_OWN.match(piece.string, piece.start()):
            return word.strip('"').upper()
        return f'"{word}"' if re.match(r"-[\d.]", word) else word

    text = _PIECE.sub(inspect, source.text.replace("\xa0", " ").rstrip())
    if not has_ended:
        raise ReadError("a } or a quotation mark is missing; add it", text.count("\n") + 1)
    return text


class _Walk:
    """The rooms and doors of every subgraph, in the order written, with their defaults."""

    def __init__(self) -> None:
        self.rooms: dict[str, About] = {}
        self.doors: list[tuple[str, str, About]] = []
        self._members: dict[str, list[str]] = {}

    def through(self, graph: Mapping[str, Any], room: About, door: About) -> list[str]:
        """Visit a graph, and give its rooms, with those of any earlier one of its name."""
        name = _unquoted(graph.get("name") or "")
        mentioned = self._members.setdefault(name, []) if name else []
        kinds = ("nodes", "edges", "subgraphs")
        statements = [(kind, s) for kind in kinds for group in graph[kind].values() for s in group]
        for kind, statement in sorted(statements, key=lambda entry: entry[1]["sequence"]):
            own = {_unquoted(k): _unquoted(v or "") for k, v in statement["attributes"].items()}
            if kind == "subgraphs":
                mentioned += self.through(statement, room, door)
            elif kind == "edges":
                starts, ends = (self._end(point, room, door) for point in statement["points"])
                check_size(doors=len(self.doors) + len(starts) * len(ends))
                self.doors += [(a, b, door | own) for a, b in product(starts, ends)]
                mentioned += starts + ends
            elif (word := statement["name"].lower()) == "node":
                room = room | own
            elif word == "edge":
                door = door | own
            elif word != "graph":
                mentioned += self._end(statement["name"], room, door)
                self.rooms[mentioned[-1]] |= own
        mentioned[:] = dict.fromkeys(mentioned)
        return list(mentioned)

    def _end(self, point: Any, room: About, door: About) -> list[str]:
        if not isinstance(point, str):
            return self.through(point, room, door)
        name = _unquoted(_ROOM.findall(point)[0])  # Without its port.
        self.rooms.setdefault(name, dict(room))
        return [name]


def _unquoted(text: str) -> str:
    is_wrapped = text.startswith(('"', "<"))
    return text[1:-1].replace('\\"', '"').replace("\\\n", "") if is_wrapped else text


def write(contents: Contents) -> str:
    def line(about: About, *ends: str) -> str:
        names = link.join('"' + end.replace('"', '\\"') + '"' for end in ends)
        inside = ", ".join(f'{name}="{value}"' for name, value in about.items())
        return f"  {names}{f' [{inside}]' * bool(inside)};\n"

    kind, link = ("digraph", " -> ") if contents.one_way else ("graph", " -- ")
    rooms, doors = spelt(contents)
    lines = [line(about, room) for room, about in rooms] + [line(d[2], *d[:2]) for d in doors]
    return kind + " {\n" + "".join(lines) + "}\n"
