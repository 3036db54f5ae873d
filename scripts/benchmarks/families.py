"""Families of ever larger problems, climbed until one is not proved in time."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

import networkx as nx

from princess import Result, castle, drunkard, mansion, named, sleepwalker, sophie, verify
from princess.graphs.index import Graph
from scripts.benchmarks.harness import expect, shuffled, timed

Rung: TypeAlias = tuple[int, float]  # The rooms and the seconds.

# Checking takes about as long as solving, so only the quicker answers are checked.
_SECONDS_CHECKED = 0.3
# After a problem that took this share of the limit, the next would only use it up.
_LAST_SHARE = 0.6


@dataclass(frozen=True)
class Family:
    """`solve` and `textbook` take a graph and its size. The textbook takes the first few sizes."""

    puzzle: str
    title: str
    sizes: Sequence[int]
    build: Callable[[int], Graph]
    solve: Callable[..., Result]
    textbook: Callable[[Graph, int], object] | None = None
    textbook_sizes: int = 0


def solvable_tree(rooms: int) -> Graph:
    """A random tree in which no room is more than two doors from a path."""
    dice = random.Random(rooms)
    tree: Graph = nx.empty_graph(1)
    spine = twig = 0
    for room in range(1, rooms):
        kind = dice.choice(("spine", "twig", "leaf"))
        tree.add_edge(twig if kind == "leaf" else spine, room)
        spine = room if kind == "spine" else spine
        twig = twig if kind == "leaf" else room
    return tree


def grown(rooms: int) -> Graph:
    """A mansion that one cop wins: each new room joins a room and up to two of its neighbours."""
    dice = random.Random(1)
    graph: Graph = nx.empty_graph(1)
    for room in range(1, rooms):
        cover = dice.randrange(room)
        near = dice.sample(list(graph[cover]), min(2, len(graph[cover])))
        graph.add_edges_from((room, other) for other in [cover, *near])
    return graph


def small_world(rooms: int) -> Graph:
    """A ring with doors to the next two rooms, one door in twenty rewired at random."""
    graph: Graph = nx.connected_watts_strogatz_graph(rooms, 4, 0.05, seed=1)
    return graph


def points(rooms: int) -> Graph:
    """Random points in a square, with random probabilities and a door between every two."""
    dice = random.Random(1)
    places = [(1000 * dice.random(), 1000 * dice.random()) for _ in range(rooms)]
    graph: Graph = nx.complete_graph(rooms)
    for a, b, door in graph.edges(data=True):
        door["weight"] = round(math.dist(places[a], places[b]))
    return _with_probabilities(graph, dice)


def furnished(graph: Graph) -> Graph:
    """The graph, given random times and probabilities."""
    dice = random.Random(1)
    nx.set_edge_attributes(graph, {door: dice.randint(1, 100) for door in graph.edges}, "weight")
    return _with_probabilities(graph, dice)


def _with_probabilities(graph: Graph, dice: random.Random) -> Graph:
    nx.set_node_attributes(graph, {room: dice.randint(1, 100) for room in graph}, "probability")
    return graph


def _grid(side: int) -> Graph:
    return named(f"grid:{side}x{side}")


def _any_size(solve: Callable[..., Result], **options: Any) -> Callable[..., Result]:
    return lambda graph, _, **limits: solve(graph, **options, **limits)


_POWERS = [10**power * step for power in range(1, 7) for step in (1, 2, 5)]
_SIDES = [3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 24, 28, 32, 36, 40]

FAMILIES = {
    "castle-trees": Family(
        "castle", "One look, a solvable tree", _POWERS, solvable_tree, _any_size(castle.solve)
    ),
    "castle-grids": Family(
        "castle",
        "A square grid, with just enough looks",
        range(3, 15),
        _grid,
        lambda graph, side, **limits: castle.solve(graph, looks=side // 2 + 1, **limits),
        lambda graph, side: castle.textbook.search(graph, looks=side // 2 + 1),
        textbook_sizes=2,
    ),
    "castle-random-trees": Family(
        "castle",
        "Two looks, a random tree",
        [10, 14, 18, 22, 26, *range(30, 101, 5)],
        partial(nx.random_labeled_tree, seed=1),
        _any_size(castle.solve, looks=2),
        lambda graph, _: castle.textbook.search(graph, looks=2),
        textbook_sizes=3,
    ),
    "mansion-one-cop": Family(
        "mansion",
        "One cop, a mansion grown from corners",
        _POWERS,
        grown,
        _any_size(mansion.solve),
        lambda graph, _: mansion.textbook.capture_times(graph),
        textbook_sizes=5,
    ),
    "mansion-grids": Family(
        "mansion",
        "Two cops, a square grid",
        _SIDES,
        _grid,
        _any_size(mansion.solve, cops=2),
        lambda graph, _: mansion.textbook.capture_times(graph, 2),
        textbook_sizes=4,
    ),
    "mansion-small-worlds": Family(
        "mansion",
        "Fewest cops, a ring with random short cuts",
        [10, 15, 20, 30, 50, 100, 150, 200, 250, 300, 400, 500],
        small_world,
        _any_size(mansion.fewest_cops),
    ),
    "sophie-points": Family(
        "sophie",
        "Random points with random probabilities",
        [*range(8, 20, 2), *range(20, 85, 5)],
        points,
        _any_size(sophie.solve),
        lambda graph, _: sophie.textbook.subset_recurrence(sophie.textbook.tabulate(graph)),
        textbook_sizes=6,
    ),
    "sleepwalker-corridors": Family(
        "sleepwalker",
        "A corridor, exactly or to within a millionth of a night",
        range(4, 20),
        lambda rooms: named(f"path:{rooms}"),
        _any_size(sleepwalker.solve),
    ),
    "drunkard-grids": Family(
        "drunkard",
        "One cop, a square grid",
        _SIDES,
        _grid,
        _any_size(drunkard.solve),
        lambda graph, side: drunkard.textbook.expected_turns(graph, 4 * side),
        textbook_sizes=6,
    ),
}


def climb(family: Family, seconds: float, count: int | None = None) -> Iterator[Rung]:
    """Each of the first `count` problems that is settled in time, with nothing left unproved."""
    for size in family.sizes[:count]:
        graph = shuffled(family.build(size), 1)
        result, taken = timed(partial(family.solve, graph, size, time_limit=seconds))
        if result.stopped_by or taken > seconds:
            return
        expect(result.verdict, "caught", f"{family.title}, size {size}")
        if taken < _SECONDS_CHECKED:
            expect(bool(verify(result, strict=False)), True, f"checking size {size}")
        yield len(graph), taken
        if taken > _LAST_SHARE * seconds:
            return
        del graph, result


def baseline(family: Family, method: Callable[[Graph, int], object], count: int) -> list[Rung]:
    """Another method on the first `count` problems. It has no time limit."""
    graphs = {size: shuffled(family.build(size), 1) for size in family.sizes[:count]}
    return [(len(graph), timed(partial(method, graph, size))[1]) for size, graph in graphs.items()]
