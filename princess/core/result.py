"""What the results of all the puzzles share, and how any record becomes JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import singledispatch
from typing import ClassVar, Literal, TypeAlias

from princess.core.document import Entry, read_graph
from princess.core.records import Json, as_json, fields_json, read_fields
from princess.core.version import FORMAT_VERSION, PACKAGE_VERSION
from princess.errors import ResultError
from princess.graphs.index import Graph, index

Verdict: TypeAlias = Literal["caught", "escapes", "undecided"]
StoppedBy: TypeAlias = Literal["time", "memory", "precision", "user"]

# Filled as each puzzle declares its result, since the table of puzzles is above this module.
_RESULT_TYPES: dict[str, type["Result"]] = {}
_BACKING = ("evidence", "certificate")


def graph_json(graph: Graph, numbers: tuple[str, ...] = ()) -> dict[str, Json]:
    """Rooms and doors by name, in room order, with any `probabilities` and `weights` asked for."""
    plan = index(graph)
    rooms, names = plan.rooms, [str(room) for room in plan.rooms]
    written: dict[str, Json] = {"rooms": names}
    written["doors"] = [[names[a], names[b]] for a, b in plan.doors()]
    if plan.directed:
        written["one_way"] = True
    if "probabilities" in numbers:
        written["probabilities"] = [str(graph.nodes[room]["probability"]) for room in rooms]
    if "weights" in numbers:
        near = dict(graph.adjacency())
        written["weights"] = [str(near[rooms[a]][rooms[b]]["weight"]) for a, b in plan.doors()]
    return written


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """What lets `verify` recheck a verdict. Each `kind` adds fields of its own.

    A result's `evidence` and `certificate` name their kinds in their types. The manual prints
    each kind's docstring.
    """

    kind: str


@dataclass(frozen=True, kw_only=True)
class Result:
    """An answer with its evidence. Fields are named as the keys of its JSON.

    Attributes:
        version: The version of this format. Later releases open every earlier version.
        package_version: The release that found the answer.
        puzzle: The puzzle's name, such as `castle`.
        verdict: `caught`, `escapes`, or `undecided` when a limit cut the search short.
        optimal: True only when the value (nights, capture time, expected time) is proved least.
        lower_bound: No strategy has a smaller value.
        stopped_by: What cut the search short, if anything: `time`, `memory`, the `user`, or
            `precision` when exact numbers grew too long to write.
        method: How the answer was found. For information: it may change between releases.
        notes: Sentences about defaults taken and things left out.
        certify: Present and true when all the evidence was asked for.
        graph: The graph that was solved. In Python it is a frozen copy.
        evidence: What `verify` checks the verdict by.
        certificate: What `verify` checks `optimal` by, when the evidence is not enough.
    """

    # The keys that only a catch has. The first is the value that is made least.
    answer_keys: ClassVar[tuple[str, ...]] = ()
    # The lists of numbers that the graph's JSON holds, besides its rooms and doors.
    graph_keys: ClassVar[tuple[str, ...]] = ()

    version: int = FORMAT_VERSION
    package_version: str = PACKAGE_VERSION
    puzzle: str
    verdict: Verdict
    optimal: bool | None = None
    lower_bound: int | Fraction | None = None
    stopped_by: StoppedBy | None = None
    method: str
    notes: tuple[str, ...] = ()
    certify: bool = field(default=False, compare=False, repr=False, metadata={"seldom": True})
    graph: Graph = field(compare=False, repr=False)
    evidence: Evidence | None = field(default=None, repr=False)
    certificate: Evidence | None = field(default=None, repr=False)

    def __init_subclass__(cls) -> None:
        if "puzzle" in vars(cls):
            _RESULT_TYPES[vars(cls)["puzzle"]] = cls

    @classmethod
    def upgraded(cls, document: Entry) -> Entry:
        """A stored result of this puzzle, as this release would write it."""
        return document

    @classmethod
    def from_dict(cls, data: Mapping[str, object]) -> "Result":
        """The result whose JSON this is, of its puzzle's own type. Its rooms are strings.

        This reads the claims without checking them, which is what `verify` is for.

        Raises:
            ResultError: The dictionary does not have the shape of a result.

        >>> from princess import Result, castle, named
        >>> Result.from_dict(castle.solve(named("path:3")).to_dict()).strategy
        (('2',), ('2',))
        """
        document = Entry(data)
        require_known_version(document)
        own = _RESULT_TYPES[document["puzzle"].text(*_RESULT_TYPES)]
        try:
            graph = read_graph(document["graph"])
            return own(**read_fields(own, own.upgraded(document), but=["graph"]), graph=graph)
        except RecursionError:
            raise ResultError("the evidence is nested too deeply") from None

    def to_dict(self) -> dict[str, Json]:
        """The result JSON, as plain lists and dictionaries."""
        # The long parts go last, so that the answer is what a reader meets first.
        document = answer_json(self)
        backing = {key: as_json(getattr(self, key)) for key in _BACKING}
        numbers = self.graph_keys + ("weights",) * ("chances" in document)
        return document | {"graph": graph_json(self.graph, numbers)} | backing

    def to_json(self) -> str:
        """The result JSON, as one line of text."""
        return json.dumps(self.to_dict())

    def _repr_svg_(self) -> str | None:
        return notebook_picture(self)


def answer_json(result: Result) -> dict[str, Json]:
    """The result JSON without its long parts: the graph, the evidence and the certificate."""
    return fields_json(result, but=("graph", *_BACKING))


def require_known_version(document: Entry) -> None:
    if (version := document["version"].whole(least=1)) > FORMAT_VERSION:
        raise ResultError(
            f"version: this result has format {version}, and this release reads up to "
            f"{FORMAT_VERSION}; upgrade princess-puzzles"
        )


@singledispatch
def notebook_picture(subject: object) -> str | None:
    """The SVG that a notebook shows, if any. `princess.draw` registers what it can draw."""
    return None
