"""A survey's graph as it travels to a worker, and as its row records it."""

from collections.abc import Iterator, Mapping
from operator import itemgetter
from time import monotonic
from typing import NamedTuple

import networkx as nx

from princess.core.records import Json
from princess.formats.standard.graph6 import encode, size_in
from princess.graphs.index import Graph, index
from princess.graphs.named import is_name, size_of
from princess.surveys.sources import MOST_LINE_BYTES, Source, graph_of, items_of
from princess.wording import shortened

_MOST_ROOMS_FOR_GRAPH6 = 62


class Job(NamedTuple):
    """One graph of a survey.

    Attributes:
        text: A name, or the graph in graph6 or its kin.
        given: The whole graph, when it has arrows or numbers, which graph6 cannot hold.
        names: The rooms' own names, unless they are their numbers from 0.
        doors: What `text` decodes to, if that is known already.
        seconds: How much of its time limit has gone on making this job.
    """

    line: int
    text: str | None
    given: Json = None
    names: list[str] | None = None
    doors: list[tuple[int, int]] | None = None
    seconds: float = 0

    @classmethod
    def of_row(cls, row: Mapping[str, Json]) -> "Job":
        text = row.get("name") or row["graph6"]
        return cls(row["line"], text, row.get("given"), row.get("names"))

    @property
    def is_named(self) -> bool:
        return is_name(self.text or "")

    def recorded(self) -> dict[str, Json]:
        text = shortened(self.text) if len(self.text or "") > MOST_LINE_BYTES else self.text
        keys: dict[str, Json] = {"line": self.line, "graph6": text}
        if self.is_named:
            keys |= {"graph6": None, "name": text}
        extras = {"given": self.given, "names": self.names}
        return keys | {key: value for key, value in extras.items() if value}

    def size(self) -> tuple[int, int]:
        """The rooms, and roughly the doors, without building them."""
        text = self.text or ""
        if self.given:
            return len(self.given["probabilities"]), len(self.given["doors"])
        rooms, doors = size_of(text) if self.is_named else size_in(text)
        # A letter of sparse6 takes at least as long to read as a door takes to build.
        return rooms, len(self.doors) if self.doors else max(doors, len(text))

    def graph(self) -> Graph:
        if not self.given:
            text = self.text or ""
            graph = graph_of(text) if self.doors is None else _numbered(self.size()[0], self.doors)
            names = self.names and dict(zip(graph, self.names, strict=True))
            return nx.relabel_nodes(graph, names) if names else graph
        graph = nx.MultiDiGraph() if self.given["one_way"] else nx.MultiGraph()
        graph.graph.update(self.given.get("about", {}))
        chances = self.given["probabilities"]
        rooms = self.names or range(len(chances))
        for room, chance in zip(rooms, chances, strict=True):
            graph.add_node(room, **{} if chance is None else {"probability": chance})
        for a, b, time in self.given["doors"]:
            graph.add_edge(rooms[a], rooms[b], **{} if time is None else {"weight": time})
        return graph


def jobs_of(source: Source) -> Iterator[Job]:
    return (_job(line, item) for line, item in enumerate(items_of(source), 1) if item != "")


def _job(line: int, item: Graph | str) -> Job:
    if isinstance(item, str):
        return Job(line, item)
    started = monotonic()
    names = [str(room) for room in item]
    own_names = None if names == [str(number) for number in range(len(item))] else names
    if item.is_directed():
        return Job(line, None, _given(item), own_names, None, monotonic() - started)
    doors = list(index(item).doors())
    text = _graph6(len(item), doors)
    known = doors if len(text) <= MOST_LINE_BYTES else None  # A row could not record it.
    return Job(line, text, _given(item), own_names, known, monotonic() - started)


def _numbered(rooms: int, doors: list[tuple[int, int]]) -> Graph:
    graph: Graph = nx.empty_graph(rooms)
    graph.add_edges_from(doors)
    return graph


def _graph6(rooms: int, doors: list[tuple[int, int]]) -> str:
    if rooms <= _MOST_ROOMS_FOR_GRAPH6:
        if all(a != b for a, b in doors):
            return encode(rooms, doors)
        return str(nx.to_sparse6_bytes(_numbered(rooms, doors), header=False), "ascii").strip()
    # The sparse6 that NetworkX writes. It takes so long that it would use up a time limit.
    width, last, bits = (rooms - 1).bit_length(), 0, []
    code = [f"{room:0{width}b}" for room in range(rooms)]
    for a, b in sorted(doors, key=itemgetter(1)):
        bits += ["0" if b == last else "1" if b == last + 1 else f"1{code[b]}0", code[a]]
        last = b
    body = "".join(bits) + "11111"
    start = str(nx.to_sparse6_bytes(nx.empty_graph(rooms), header=False), "ascii").strip()
    return start + "".join(chr(63 + int(body[at : at + 6], 2)) for at in range(0, len(body) - 5, 6))


def _given(graph: Graph) -> Json:
    def text(value: object) -> str | None:
        return None if value is None else str(value)

    number = {room: place for place, room in enumerate(graph)}
    chances = [text(graph.nodes[room].get("probability")) for room in graph]
    doors = [[number[a], number[b], text(at.get("weight"))] for a, b, at in graph.edges(data=True)]
    given = {"one_way": graph.is_directed(), "probabilities": chances, "doors": doors}
    if question := graph.graph.get("unsettled"):  # Doubtful numbers must not become times of 1.
        return given | {"about": {"unsettled": question}}
    has_more = graph.is_directed() or any(chances) or any(time for _, _, time in doors)
    return given if has_more else None
