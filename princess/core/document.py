"""Reading a result's JSON for the checkers, with errors that name the place."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

import networkx as nx

from princess.errors import GraphError, OptionError, ResultError
from princess.graphs.index import Graph, Indexed
from princess.graphs.walks import Walk, random_walk
from princess.wording import shortened

Value = TypeVar("Value")

# Python refuses to read a number of more than 4,300 digits.
_FRACTION = re.compile(r"-?[0-9]{1,4000}(/(?=0*[1-9])[0-9]{1,4000}|\.[0-9]{1,300})?")


class FalseClaim(Exception):
    """The document has the right shape, and what it says is wrong. The message says why."""


@dataclass(slots=True)  # A frozen one takes thrice as long to make, and every value gets one.
class Entry:
    """A value in a JSON document, with the path that led to it.

    >>> Entry({"graph": {"rooms": 3}})["graph"]["rooms"].items()
    Traceback (most recent call last):
    princess.errors.ResultError: graph.rooms: expected a list, found 3
    """

    value: object
    path: str = ""

    def __getitem__(self, key: str) -> "Entry":
        if not isinstance(self.value, Mapping):
            raise self.expected("an object")
        path = f"{self.path}.{key}" if self.path else key
        if key not in self.value:
            raise ResultError(f"{path}: this key is missing")
        return Entry(self.value[key], path)

    def has(self, key: str) -> bool:
        """Whether a key that earlier releases did not write is there."""
        return isinstance(self.value, Mapping) and key in self.value

    def get(self, key: str, default: object) -> "Entry":
        """The value of such a key, or what its absence means."""
        return self[key] if self.has(key) else Entry(default)

    @property
    def is_null(self) -> bool:
        return self.value is None

    def items(self, length: int | None = None) -> list["Entry"]:
        if not isinstance(self.value, list | tuple) or length not in (None, len(self.value)):
            raise self.expected("a list" if length is None else f"a list of {length}")
        return [Entry(item, f"{self.path}[{at}]") for at, item in enumerate(self.value)]

    def text(self, *choices: str) -> str:
        if not isinstance(self.value, str) or (choices and self.value not in choices):
            raise self.expected(" or ".join(choices) or "a string")
        return self.value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.expected("true or false")
        return self.value

    def whole(self, least: int = 0) -> int:
        if isinstance(self.value, bool) or not isinstance(self.value, int) or self.value < least:
            raise self.expected(f"a whole number, {least} or more")
        return self.value

    def integer(self) -> int:
        if isinstance(self.value, bool) or not isinstance(self.value, int):
            raise self.expected("a whole number")
        return self.value

    def real(self) -> float:
        if isinstance(self.value, bool) or not isinstance(self.value, int | float):
            raise self.expected("a number")
        return self.value

    def fraction(self) -> Fraction:
        if not isinstance(self.value, str) or not _FRACTION.fullmatch(self.value):
            raise self.expected('an exact number in a string, such as "187/10"')
        return Fraction(self.value)

    def amount(self) -> Fraction:
        if (number := self.fraction()) < 0:
            raise self.expected("a number that is not negative")
        return number

    def unless_null(self, read: Callable[["Entry"], Value]) -> Value | None:
        return None if self.is_null else read(self)

    def room(self, plan: Indexed) -> int:
        """The number of the room named here. Naming one that is not there is a false claim."""
        name = self.text()
        try:
            return plan.number(name, self.path)
        except ValueError as error:
            raise FalseClaim(str(error)) from None

    def rooms(self, plan: Indexed) -> list[int]:
        return [item.room(plan) for item in self.items()]

    def expected(self, what: str) -> ResultError:
        found = "null" if self.is_null else shortened(repr(self.value))
        return ResultError(f"{self.path or 'the result'}: expected {what}, found {found}")


def read_plan(graph: Entry) -> Indexed:
    """The rooms and doors under a result's `graph` key."""
    one_way = graph.get("one_way", False).flag()
    number: dict[str, int] = {}
    for room in graph["rooms"].items():
        if room.text() in number:
            raise ResultError(f"{room.path}: room {shortened(room.value)} is listed twice")
        number[room.text()] = len(number)
    if not number:
        raise graph["rooms"].expected("at least one room")
    near: list[set[int]] = [set() for _ in number]
    for door in graph["doors"].items():
        ends = door.items(2)
        for end in ends:
            if end.text() not in number:
                raise end.expected("one of the graph's rooms")
        a, b = (number[end.text()] for end in ends)
        near[a].add(b)
        if not one_way:
            near[b].add(a)
    return Indexed(tuple(number), tuple(tuple(sorted(rooms)) for rooms in near), one_way)


def read_walk(document: Entry, plan: Indexed, may_stay: bool = False) -> Walk:
    """How the prey of this result moves at random."""
    if not document.get("chances", False).flag():
        return random_walk(plan, may_stay)
    doors = document["graph"]["doors"].items()
    weights = document["graph"]["weights"].items(len(doors))
    ends = (
        tuple(door.rooms(plan) if plan.directed else sorted(door.rooms(plan))) for door in doors
    )
    if len(given := dict(zip(ends, weights, strict=True))) < len(doors):
        raise document["graph"]["doors"].expected("each door once")
    try:
        return random_walk(plan, may_stay, [given[door].amount() for door in plan.doors()])
    except (GraphError, OptionError) as error:
        raise FalseClaim(str(error)) from None


def read_graph(graph: Entry) -> Graph:
    """A result's `graph` key as a frozen graph, with any numbers that it gives."""
    plan = read_plan(graph)
    house = plan.frozen_graph()
    if graph.has("probabilities"):
        chances = (chance.fraction() for chance in graph["probabilities"].items(len(house)))
        nx.set_node_attributes(house, dict(zip(plan.rooms, chances, strict=True)), "probability")
    if graph.has("weights"):
        doors = graph["doors"].items()
        for door, time in zip(doors, graph["weights"].items(len(doors)), strict=True):
            a, b = (end.text() for end in door.items())
            # Of repeated doors the quickest counts.
            house[a][b]["weight"] = min(time.fraction(), house[a][b].get("weight", time.fraction()))
    return house
