"""One-way doors, and times that differ each way."""

import random
from itertools import combinations, pairwise, permutations, product

import networkx as nx
import pytest

from princess import GraphError, Result, draw, read, sophie, survey, verify
from princess.core.limits import Budget
from princess.sophie import greedy, textbook
from princess.sophie.methods import schedule
from princess.sophie.methods.distances import by_packed_rows, by_searches, measure
from princess.sophie.methods.incumbent import Incumbent
from princess.sophie.methods.subsets import search_subsets
from princess.sophie.methods.tour import Tour
from princess.sophie.problem import pose
from princess.sophie.review import DeadEnd
from tests.digraphs import random_digraph, small_digraphs
from tests.sophie.flats import furnished, least_over_walks, random_flat, tuned_estimate
from tests.sophie.test_other_rules import RULES, assert_right
from tests.support import statuses

MATRIX = "0 4 9 7\n5 0 6 3\n8 2 0 4\n7 9 1 0"
ALL_RULES = [{"short_cuts": True, "return_home": False}, *RULES]
every_rule = pytest.mark.parametrize("rules", ALL_RULES, ids=str)


def downhill(rooms, seed):
    """Some route exists. Many legs have no way, or else every two rooms have doors both ways."""
    dice = random.Random(seed)
    graph = nx.path_graph(rooms, nx.DiGraph)
    uphill = [0.05, 0.3, 1][seed // 6 % 3]
    pairs = permutations(graph, 2)
    graph.add_edges_from((a, b) for a, b in pairs if dice.random() < (1 if a < b else uphill))
    return furnished(graph, seed)


def test_a_matrix_whose_times_differ():
    graph = read(MATRIX, doors="one-way").graph
    result = sophie.solve(graph)
    assert (result.total_time, result.walk) == (19, ("1", "2", "4", "3"))
    assert Result.from_dict(result.to_dict()) == result
    assert next(iter(survey("sophie", [graph])))["expected_time"] == "19/3"
    picture = draw.tikz(result)
    assert (picture.count("bend left"), picture.count(r"\draw[lit door")) == (10, 3)


@pytest.mark.slow
@every_rule
def test_all_small_digraphs(rules):
    for seed, graph in enumerate(small_digraphs(4)):
        for start in graph:
            assert_right(furnished(graph, seed + start), start, rules)
        assert_right(graph, 0, rules)


def test_the_textbook_agrees_with_a_search_over_walks():
    for seed in range(90):
        graph = furnished(random_digraph(5, seed), seed)
        if (least := least_over_walks(graph, [0])) is None:
            with pytest.raises(GraphError):
                textbook.tabulate(graph)
            continue
        assert textbook.subset_recurrence(textbook.tabulate(graph)).expected_time == least
        assert textbook.every_order(graph).expected_time == least
        for rule in greedy.nearest, greedy.likeliest, greedy.shortest_tour:
            assert not sophie.check(graph, rule(graph)).unseen


@pytest.mark.slow
@every_rule
def test_the_general_method(monkeypatch, rules):
    monkeypatch.setattr(schedule, "PATH_SEARCH_STEPS", 0)
    methods = {assert_right(downhill(6, seed), 0, rules).method for seed in range(54)}
    assert "subset search" in methods


@pytest.mark.slow
def test_the_subset_search_alone():
    for seed in range(90):
        graph = downhill(9, seed)
        flat, table = pose(graph).flat, textbook.tabulate(graph)
        for method in by_searches, by_packed_rows:
            assert method(flat, table.places, Budget(None)) == table.distance
        if len(table.rooms) > 2:
            tuned, best = (Incumbent(flat, list(graph), "poor", lambda: None) for _ in range(2))
            estimate = tuned_estimate(table, tuned, 2, 1)
            search_subsets(table, estimate, 10**6, best, Budget(None))
            least = textbook.subset_recurrence(table).expected_time
            assert flat.expected_time(best.cost) == flat.expected_time(best.bound) == least


def test_a_stretch_turned_round_is_priced_at_its_own_times():
    table = measure(pose(downhill(7, 12), return_home=True).flat, Budget(None))
    for (i, j, k), turns in product(combinations(range(1, 8), 3), product([False, True], repeat=2)):
        tour, move = Tour(table, [], list(table.rooms)), (i, j - 1, k - 1, *turns)
        promised = tour.cost + tour.change(*move)
        tour.make(move)
        assert promised == table.cost(tour.rooms[:-1])


def test_equal_ways_back_keep_every_method():
    for seed in range(30):
        graph = random_flat(6, seed)
        plain, directed = sophie.solve(graph), sophie.solve(graph.to_directed())
        assert (directed.walk, directed.method) == (plain.walk, plain.method)
        assert verify(directed.to_json())


def test_she_escapes_although_every_room_is_within_reach():
    result = sophie.solve(nx.DiGraph(["ab", "ac"]))
    assert (result.verdict, result.evidence.kind, result.plain) == ("escapes", "stranded", "-1.00")
    assert "from room b to room c, or back" in str(result)
    assert statuses(result.to_dict() | {"evidence": None})["verdict"] != "checked"
    result = sophie.solve(nx.DiGraph(["ab"]), return_home=True)
    assert "from room b to room a, where the walk must end" in str(result)


@pytest.mark.slow
@every_rule
def test_two_rooms_show_every_stranding_and_nothing_else(rules):
    escape = sophie.solve(nx.DiGraph([(0, 1), (0, 2)])).to_dict()
    for seed, graph in enumerate(small_digraphs(4)[::3]):
        result = sophie.solve(furnished(graph, seed), **rules)
        forged = escape | rules | {"graph": result.to_dict()["graph"]}
        pairs = ([str(a), str(b)] for a, b in product(graph, repeat=2))
        accepted = any(
            statuses(forged | {"evidence": {"kind": "stranded", "rooms": pair}})["verdict"]
            == "checked"
            for pair in pairs
        )
        if rules["short_cuts"] or accepted:
            assert accepted == (result.verdict == "escapes")


def test_a_result_is_held_to_the_ways_of_its_doors():
    graph = read(MATRIX, doors="one-way").graph
    document = sophie.solve(graph).to_dict()
    turned = sophie.solve(graph.reverse()).to_dict()
    assert statuses(document | {"graph": turned["graph"]})["expected_time"] == "false"
    ring = sophie.solve(nx.cycle_graph(3, nx.DiGraph)).to_dict()
    assert statuses(ring | {"walk": list("021"), "route": list("021")})["verdict"] == "false"
    slower = {"walk": list("1234"), "route": list("1234"), "total_time": None, "evidence": None}
    slower |= dict.fromkeys(["expected_time", "weighted_sum", "lower_bound"], "28/3")
    found = statuses(document | slower)
    assert (found["expected_time"], found["optimal"]) == ("checked", "false")


def test_a_review_finishes_in_the_best_way_or_says_that_it_is_stranded():
    stranded = 0
    for seed in range(60):
        graph, walk = downhill(6, seed), [0, 2, 3]
        assert all(graph.has_edge(*door) for door in pairwise(walk))
        if (least := least_over_walks(graph, walk)) is None:
            stranded += 1
            with pytest.raises(DeadEnd, match="no way leads from room 3 to room 1"):
                sophie.check(graph, walk, by_doors=True)
        else:
            review = sophie.check(graph, walk, by_doors=True)
            assert (review.expected_time, review.best_time) == (least, least_over_walks(graph, [0]))
    assert 0 < stranded < 60
