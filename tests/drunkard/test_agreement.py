from fractions import Fraction

import networkx as nx
import pytest

from princess import drunkard, verify
from princess.core.limits import Budget
from princess.drunkard.methods import policy_iteration, schedule
from princess.drunkard.methods.policy_iteration import evaluate, improve
from princess.drunkard.methods.table import Table
from princess.drunkard.problem import pose
from tests.support import small_graphs

pytestmark = pytest.mark.slow


def agree(graph, cops):
    turns = 30
    slow = drunkard.textbook.expected_turns(graph, turns, cops=cops)
    game = drunkard.Opponent(graph, cops=cops)
    for (team, prey), time in slow.items():
        exact = game.value(team, prey)
        assert time == pytest.approx(turns if exact is None else exact, abs=1e-4)
        if exact:
            assert game.value(game.cops_move(team, prey), prey, "prey") == exact - 1
    result = drunkard.solve(graph, cops=cops)
    assert verify(result).strict_status == "checked"
    assert (result.verdict == "escapes") == (nx.number_connected_components(graph) > cops)
    if result.verdict == "caught":
        least = min(sum(slow[team, prey] for prey in graph) for team, _ in slow) / len(graph)
        assert least == pytest.approx(result.expected_time, abs=1e-4)


@pytest.mark.parametrize(("rooms", "cops"), [(6, 1), (4, 2), (3, 3)])
def test_all_small_graphs(rooms, cops):
    for graph in small_graphs(rooms):
        agree(graph, cops)


@pytest.mark.parametrize("seed", range(6))
def test_random_graphs_with_a_loop(seed):
    graph = nx.gnm_random_graph(10, 14, seed=seed)
    graph.add_edge(seed, seed)
    agree(graph, 1)


@pytest.mark.parametrize("turn", [1, 8])
def test_exact_waits_decide_where_rough_ones_are_close(monkeypatch, turn):
    graphs = [nx.gnm_random_graph(9, 12, seed=seed) for seed in range(12)]
    right = [drunkard.solve(graph) for graph in graphs]
    monkeypatch.setattr(policy_iteration, "TURN", turn)
    monkeypatch.setattr(schedule, "rough_policy", lambda *_: [[team] * 9 for team in range(9)])
    assert [drunkard.solve(graph).to_json() for graph in graphs] == [r.to_json() for r in right]


def test_policy_iteration_mends_a_cop_who_stands_still():
    table = Table(pose(nx.petersen_graph())[0], budget := Budget())
    policy = [[team] * 10 for team in range(10)]
    evaluate(table, policy, policy, budget)
    assert table.best_start()[1] > 8
    while improve(table, policy, budget):
        evaluate(table, policy, policy, budget)
    assert table.best_start()[1] == Fraction(21, 10)
