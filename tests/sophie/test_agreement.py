"""Every fast method against the textbook, and the textbook against a search over walks."""

import json
from itertools import permutations, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from princess import sophie, verify
from princess.core.limits import Budget
from princess.sophie import textbook
from princess.sophie.methods.corridors import corridor_walk, wings
from princess.sophie.methods.distances import by_packed_rows, by_searches
from princess.sophie.methods.local_search import LocalSearch
from princess.sophie.methods.rounds import close_the_gap
from princess.sophie.methods.stars import star_walk
from princess.sophie.methods.subsets import search_subsets
from princess.sophie.methods.tour import Tour
from princess.sophie.problem import pose
from princess.sophie.rules import walk_cost
from tests.sophie.flats import (
    flats,
    furnished,
    least_over_walks,
    least_time,
    poor_incumbent,
    random_flat,
    random_tables,
    tuned_estimate,
)
from tests.support import shuffled, small_graphs

pytestmark = pytest.mark.slow


def least_cost(table):
    return textbook.subset_recurrence(table).expected_time / table.flat.expected_time(1)


def test_textbook_methods_agree_with_a_search_over_walks():
    for seed in range(60):
        graph = random_flat(2 + seed % 5, seed)
        table = textbook.tabulate(graph)
        searches = [textbook.backtrack(table), textbook.subset_recurrence(table)]
        searches += [
            textbook.pruned_backtrack(table, cut=cut, likely_first=first, charge_unseen=charge)
            for cut, first, charge in product([False, True], repeat=3)
        ]
        assert {search.expected_time for search in searches} == {least_over_walks(graph, [0])}


def test_all_graphs_up_to_seven_rooms():
    for seed, graph in enumerate(small_graphs(7)):
        flat = furnished(graph, seed)
        assert sophie.solve(flat).expected_time == least_time(flat), seed


@pytest.mark.parametrize("seed", range(18))
def test_random_flats_in_any_room_order(seed):
    graph = random_flat(12, seed)
    result = sophie.solve(shuffled(graph, seed), start=0)
    assert (result.expected_time, result.optimal) == (least_time(graph), True)


@given(flats(), st.data())
def test_odd_labels_survive_json_and_verify(graph, data):
    start = data.draw(st.sampled_from(list(graph)))
    result = sophie.solve(graph, start=start)
    assert result.expected_time == least_time(graph, start)
    assert result.start == start
    assert verify(result.to_json())
    assert json.loads(result.to_json()) == sophie.solve(graph, start=str(start)).to_dict()


def test_rounds_from_a_poor_record():
    for table in random_tables(9, 48):
        incumbent = poor_incumbent(table)
        close_the_gap(table, incumbent, Budget(None))
        assert incumbent.cost == incumbent.bound == least_cost(table)


@pytest.mark.parametrize(("fineness", "passes"), [(1, 1), (3, 4), (12, 2)])
def test_the_subset_search_alone_from_a_poor_record(fineness, passes):
    for table in random_tables(9, 48):
        estimate = tuned_estimate(table, poor_incumbent(table), fineness, passes)
        incumbent = poor_incumbent(table)
        search_subsets(table, estimate, 10**6, incumbent, Budget(None))
        assert incumbent.cost == incumbent.bound == least_cost(table)


def test_local_search_alone_nearly_always_finds_the_best():
    misses = 0
    for table in random_tables(9, 36):
        incumbent = poor_incumbent(table)
        LocalSearch(table, incumbent, Budget(None)).run(30)
        least = least_cost(table)
        assert incumbent.cost >= least
        misses += incumbent.cost > least
    assert misses <= 1


def test_each_move_is_priced_exactly():
    for table in random_tables(7, 12):
        order = list(table.rooms)
        for cuts in permutations(range(1, len(order) + 1), 3):
            if not cuts[0] < cuts[1] < cuts[2]:
                continue
            for turns in product([False, True], repeat=2):
                tour = Tour(table, [], order)
                move = (cuts[0], cuts[1] - 1, cuts[2] - 1, *turns)
                promised = tour.cost + tour.change(*move)
                tour.make(move)
                assert sorted(tour.rooms[:-1]) == order
                assert promised == tour.cost == table.cost(tour.rooms[:-1])


def test_stars_from_any_room():
    for seed in range(120):
        graph = furnished(nx.star_graph(seed % 7), seed // 2)
        start = seed % len(graph)
        flat = pose(graph, start).flat
        assert flat.expected_time(walk_cost(flat, star_walk(flat))) == least_time(graph, start)


def test_corridors_from_any_room():
    for seed in range(300):
        graph = shuffled(furnished(nx.path_graph(3 + seed % 7), seed), seed)
        start = seed // 7 % len(graph)
        flat = pose(graph, start).flat
        walk = corridor_walk(*wings(flat), Budget(None))
        assert set(flat.wanted) <= set(walk)
        assert flat.expected_time(walk_cost(flat, walk)) == least_time(graph, start)


def test_only_stars_and_corridors_are_taken_for_them():
    for graph in small_graphs(6, connected=True):
        widest, tree = max(degree for _, degree in graph.degree), nx.is_tree(graph)
        for start in graph:
            flat = pose(graph, start).flat
            assert (star_walk(flat) is not None) == (tree and widest == len(graph) - 1)
            assert (wings(flat) is not None) == (tree and widest <= 2)


@pytest.mark.parametrize("method", [by_searches, by_packed_rows])
def test_both_ways_to_measure_distances(method):
    for seed in range(60):
        graph = random_flat(1 + seed % 11, seed)
        graph.add_edge("island", "rock", weight=10**30)
        table = textbook.tabulate(graph)
        assert method(table.flat, table.places, Budget(None)) == table.distance
