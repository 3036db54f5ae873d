"""How to turn each fast method off, and a problem on which that shows."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import repeat
from operator import mul
from typing import Any, NamedTuple
from unittest.mock import patch

import networkx as nx

from princess import Result, named
from princess.graphs.index import Graph
from princess.puzzles import PUZZLES
from princess.sophie.methods.distances import by_searches
from princess.sophie.methods.schedule import first_incumbent
from scripts.benchmarks.families import furnished, grown, points, small_world
from scripts.benchmarks.harness import shuffled


class Method(NamedTuple):
    """`stand_ins` replace names under the puzzle's `methods`, and do the least that is right."""

    stand_ins: Mapping[str, object]
    graph: str | Callable[[], Graph]
    options: dict[str, Any]


def _gives(value: object) -> Callable[..., object]:
    return lambda *_: value


def _off(name: str, graph: str | Callable[[], Graph], to: object = None, **options: Any) -> Method:
    return Method({name: to if callable(to) else _gives(to)}, graph, options)


def _flat(name: str) -> Callable[[], Graph]:
    return lambda: furnished(named(name))


def _stand_still(table: Any, *_: object) -> list[list[int]]:
    return [[team] * len(table.rules.moves) for team in range(len(table.teams))]


_NO_FOREST = {f"schedule.Planner.{name}": _gives(None) for name in ("_try_forest", "_spine_walk")}
_TREE = partial(nx.random_labeled_tree, 40, seed=4)
_LARGER_TREE = partial(nx.random_labeled_tree, 60, seed=4)

METHODS = {
    "castle.forest": Method(_NO_FOREST, "path:2000", {}),
    "castle.core": _off("schedule.find_core", "hypercube:12", looks=11),
    "castle.routes": _off("schedule.Planner.bound_by_routes", "path:2000", looks=1000),
    "castle.sweep": _off("schedule.best_sweep", "binary-tree:10", looks=5),
    "castle.narrow-order": _off(
        "wings._narrowest_first", partial(small_world, 300), lambda _, rooms, __: rooms, looks=22
    ),
    "castle.expansion": _off("schedule.find_expansion", "grid:9x9", looks=4),
    "castle.counting": _off("tables.Tables.counting_game", "grid:7x7", looks=4),
    "castle.grouping": _off("tables.Tables.sharper_game", "grid:8x8", looks=5),
    "castle.descent": _off("schedule.descend", "binary-tree:6", looks=3),
    "castle.ledger": _off("tables.Tables.ledgers", _TREE, [], looks=2),
    "castle.follow-ups": _off("ledger.Ledger._follow_ups", _LARGER_TREE, {0}, looks=2),
    "castle.symmetry": _off("tables.find_symmetries", "dodecahedron", [], looks=6),
    "mansion.corners": _off("connected.Part._by_corners", partial(grown, 5000), False),
    "mansion.girth": _off("connected.girth_bound", "projective-plane:5", (0, []), cops=5),
    "mansion.far-rooms": _off("connected.far_rooms", "grid:12x12", (0, []), cops=8),
    "mansion.guard": _off("connected.guard_rooms", nx.hoffman_singleton_graph, cops="fewest"),
    "mansion.encirclement": _off("connected.encircle", "projective-plane:5", cops="fewest"),
    "mansion.numbering": _off(
        "table.quick_order", "grid:16x16", lambda plan: range(len(plan.rooms)), cops=2
    ),
    "mansion.slices": _off("table.effort", partial(small_world, 150), mul, cops=2),
    "mansion.shifts": _off("table.effort", "grid:16x16", 0, cops=2),
    "mansion.race": _off("connected.is_a_race", "path:500", False, must_move=True),
    "mansion.orbits": _off("orbit_table.within_reach", "generalized-petersen:26,10", False, cops=3),
    "sophie.stars": _off("schedule.star_walk", _flat("star:500"), start=3),
    "sophie.corridors": _off("schedule.wings", _flat("path:200"), start=80),
    "sophie.nearest-first": _off(
        "schedule.nearest_first", _flat("grid:40x40"), lambda flat, _: first_incumbent(flat).walk
    ),
    "sophie.rotations": _off(
        "single_visits.rotations", partial(small_world, 200), repeat(None), short_cuts=False
    ),
    "sophie.packed-rows": _off("distances.by_packed_rows", partial(points, 300), by_searches),
    "sophie.local-search": _off("rounds.LocalSearch.run", partial(points, 100)),
    "sophie.rehearsal": _off("rounds.LagrangeMultipliers.rehearse", partial(points, 30)),
    "sophie.barring": _off("rounds.LagrangeMultipliers.bar_circuits", partial(points, 40)),
    "sophie.deadlines": _off("subsets.Deadlines.after_leg", partial(points, 45), 0),
    "sleepwalker.symmetry": _off(
        "schedule.find_symmetries", "cycle:6", lambda rules, _: [tuple(range(len(rules.moves)))]
    ),
    "sleepwalker.polish": _off("schedule.polished", "path:17", lambda _, nights, *__: nights),
    "sleepwalker.loops": _off("schedule.foldings", "path:6", ()),
    "sleepwalker.sweep": _off("descent.sweep", "path:8"),
    "sleepwalker.deviation": _off("schedule._prove", "path:6"),
    "drunkard.value-iteration": _off("schedule.rough_policy", "grid:7x7", _stand_still),
}


@contextmanager
def without(*names: str) -> Iterator[None]:
    with ExitStack() as stack:
        for name in names:
            for target, stand_in in METHODS[name].stand_ins.items():
                puzzle = name.partition(".")[0]
                stack.enter_context(patch(f"princess.{puzzle}.methods.{target}", stand_in))
        yield


def example(name: str) -> Callable[..., Result]:
    """The method's problem, waiting for its limits."""
    _, graph, options = METHODS[name]
    solve, keywords = PUZZLES[name.partition(".")[0]].call(options)
    return partial(
        solve, shuffled(named(graph) if isinstance(graph, str) else graph(), 1), **keywords
    )
