import random
from dataclasses import replace

import networkx as nx

from princess.sophie.methods.paths import Outward, quickest_way
from princess.sophie.problem import pose


def test_rooms_are_met_nearest_first_whatever_the_ties():
    for seed in range(200):
        dice = random.Random(seed)
        graph = nx.gnp_random_graph(9, 0.4, seed, directed=seed % 2 == 1)
        nx.set_edge_attributes(graph, {door: dice.randrange(3) for door in graph.edges}, "weight")
        search = Outward(pose(graph, 0).flat, 0)
        met = [(room, search.distance[room], [0, *search.way_to(room)]) for room in search]
        expected = nx.single_source_dijkstra_path_length(graph, 0)
        assert sorted((room, far) for room, far, _ in met) == sorted(expected.items())
        assert [far for _, far, _ in met] == sorted(expected.values())
        assert all(nx.path_weight(graph, way, "weight") == far for _, far, way in met)


def test_no_room_is_left_while_the_one_sought_ties_with_it():
    flat = pose(nx.complete_graph(30), 0).flat
    only_the_start = replace(flat, doors=flat.doors[:1])
    assert quickest_way(only_the_start, 0, 29) == [29]
