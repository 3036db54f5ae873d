"""No short cuts, a return home and the total time, alone and together."""

import random
from contextlib import suppress
from itertools import count, permutations, product

import networkx as nx
import pytest

from princess import OptionError, Stop, named, read, sophie, verify
from princess.core import limits
from princess.core.limits import Budget
from princess.sophie import textbook
from princess.sophie.methods import schedule
from princess.sophie.methods.distances import measure
from princess.sophie.methods.incumbent import Incumbent
from princess.sophie.methods.subsets import search_subsets
from princess.sophie.problem import pose
from princess.sophie.rules import splits_too_far
from tests.sophie.flats import furnished, random_flat, tuned_estimate
from tests.support import corpus, small_graphs, statuses

RULES = [
    {"short_cuts": True, "return_home": True},
    {"short_cuts": False, "return_home": False},
    {"short_cuts": False, "return_home": True},
]
every_rule = pytest.mark.parametrize("rules", RULES, ids=["return", "no short cuts", "both"])
CLOSED_TOURS = {"dantzig42": 12528, "swiss42": 22327, "att48": 209320, "berlin52": 143721}
CLOSED_TOURS["st70"] = 20557


def assert_right(graph, start, rules):
    result, best = (
        sophie.solve(graph, start=start, **rules),
        textbook.every_order(graph, start, **rules),
    )
    assert result.expected_time == (best and best.expected_time), (graph.edges, start)
    assert (result.verdict, result.optimal) == (("caught", True) if best else ("escapes", None))
    assert verify(result.to_json()).status == "checked"
    return result


def dense_flat(rooms, seed):
    return furnished(nx.gnp_random_graph(rooms, [1, 1, 0.7][seed // 6 % 3], seed=seed), seed)


@every_rule
def test_all_small_graphs(rules):
    for seed, graph in enumerate(small_graphs(6)):
        assert_right(furnished(graph, seed), seed % len(graph), rules)
        if len(graph) < 6:
            assert_right(graph, 0, rules)


@every_rule
def test_the_general_method_on_random_flats(monkeypatch, rules):
    monkeypatch.setattr(schedule, "PATH_SEARCH_STEPS", 0)
    methods = {assert_right(dense_flat(6, seed), 0, rules).method for seed in range(54)}
    assert "subset search" in methods


@every_rule
def test_the_subset_search_alone_keeps_a_best_order(rules):
    for seed in range(120):
        dice, graph = random.Random(seed), nx.complete_graph(6)
        for room in graph:
            graph.nodes[room]["probability"] = dice.randint(1, 4)
        for door in graph.edges:
            graph.edges[door]["weight"] = dice.randint(*[(1, 30), (4, 9)][seed % 2])
        flat = pose(graph, **rules).flat
        table = measure(flat, Budget(None))
        table = table if flat.short_cuts else table.by_doors(0)
        walk = [*graph, *[0] * rules["return_home"]]
        tuned, incumbent = (Incumbent(flat, walk, "poor", lambda: None) for _ in range(2))
        estimate = tuned_estimate(table, tuned, 2, 1)
        search_subsets(table, estimate, 10**6, incumbent, Budget(None))
        least = textbook.every_order(graph, **rules).expected_time
        assert incumbent.cost == incumbent.bound == least


def test_stars_and_corridors_with_a_return():
    for seed in range(150):
        for shape, method in (nx.star_graph(5), "star"), (nx.path_graph(6), "corridor"):
            assert assert_right(furnished(shape, seed), seed // 6 % 6, RULES[0]).method == method


def test_a_cut_is_accepted_only_where_there_is_no_route():
    for graph, rules in product(small_graphs(5), RULES[1:]):
        flat = pose(graph, **rules).flat
        cuts = ([room for room in graph if code >> room & 1] for code in range(1 << len(graph)))
        if any(splits_too_far(flat, cut) for cut in cuts):
            assert textbook.every_order(graph, **rules) is None


@pytest.mark.parametrize(("name", "method"), [("grid:21x21", "cut"), ("petersen", "single visits")])
def test_flats_with_no_round_trip(name, method):
    result = sophie.solve(named(name), **RULES[2])
    assert (result.verdict, result.method, result.plain) == ("escapes", method, "-1.00")
    assert "enters every room just once and then returns" in str(result)
    assert statuses(result)["verdict"] == "checked"
    for change in {"return_home": False}, {"short_cuts": True}:
        assert statuses(result.to_dict() | change)["verdict"] == "false"


def test_a_walk_is_held_to_its_rules():
    document = sophie.solve(named("star:3")).to_dict()
    assert document["total_time"] == "9"
    assert statuses(document | {"total_time": "8"})["total_time"] == "false"
    assert statuses(document | {"short_cuts": False})["verdict"] == "false"
    assert statuses(document | {"return_home": True})["verdict"] == "false"


def test_the_total_time_counts_the_return_and_needs_equal_chances():
    result = sophie.solve(named("cycle:4"), **RULES[2])
    assert (result.total_time, result.expected_time, result.walk) == (10, 2.5, (1, 2, 3, 4, 1))
    assert "add up to 10.\nRoute: 1 → 2 → 3 → 4 → 1" in str(result)
    assert sophie.solve(named("flat")).total_time is None


@pytest.mark.parametrize("return_home", [False, True])
def test_rotations_find_a_route_where_backtracking_gets_lost(return_home):
    def stop_at_a_route(progress):
        if progress.best and progress.best.verdict == "caught":
            raise Stop

    for seed in range(4):
        graph = nx.random_regular_graph(3 + seed % 2, 300, seed=seed)
        result = sophie.solve(
            graph, short_cuts=False, return_home=return_home, progress=stop_at_a_route
        )
        assert sorted(result.walk[return_home:]) == sorted(graph)
        assert nx.is_path(graph, result.walk)


def test_a_limit_before_any_route_is_no_escape(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", count().__next__)
    result = sophie.solve(named("petersen"), **RULES[2], time_limit=15)
    assert (result.verdict, result.stopped_by, result.plain) == ("undecided", "time", "undecided")
    assert statuses(result)["verdict"] == "not checked"
    assert sophie.solve(named("complete:30"), **RULES[2], time_limit=0.5).verdict == "caught"


@every_rule
def test_a_review_finds_the_best_finish_and_the_first_waste(rules):
    for seed in range(40):
        graph = furnished(nx.complete_graph(5), seed) if seed % 2 else random_flat(5, seed)
        if not (best := textbook.every_order(graph, **rules)):
            continue
        perfect = sophie.check(graph, sophie.solve(graph, **rules).walk, **rules, by_doors=True)
        assert (perfect.excess, perfect.continuation_walk, perfect.first_waste) == (0, (), None)
        try:
            review = sophie.check(graph, [3], **rules)
        except OptionError:
            assert not rules["short_cuts"]
            assert seed % 2 == 0
            continue
        rest = [(3, *order) for order in permutations(review.unseen)]
        times = []
        for route in rest:
            with suppress(OptionError):
                times.append(sophie.check(graph, route, **rules).expected_time)
        assert (review.best_time, review.expected_time) == (best.expected_time, min(times))
        assert (review.first_waste is None) == (review.excess == 0)


def test_a_route_against_the_rules_is_named():
    with pytest.raises(OptionError, match="item 2: with no short cuts, room 1 is used up"):
        sophie.check(named("cycle:4"), [2, 1], **RULES[2])
    with pytest.raises(OptionError, match="cannot be finished"):
        sophie.check(named("grid:2x3"), [2, 5], short_cuts=False)
    review = sophie.check(named("path:2"), [2, 1, 2], return_home=True)
    assert str(review.first_waste).endswith("Stopping was best.")


@pytest.mark.parametrize(("name", "total"), CLOSED_TOURS.items())
def test_the_published_closed_tours(name, total):
    def stop_there(progress):
        if progress.best.total_time is not None and progress.best.total_time <= total:
            raise Stop

    graph = read((corpus("tsplib") / f"{name}.tsp").read_bytes()).graph
    result = sophie.solve(graph, **RULES[2], time_limit=600, progress=stop_there)
    assert result.total_time == total
    assert verify(result, strict=False)
