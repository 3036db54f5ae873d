from fractions import Fraction
from random import Random

import networkx as nx
import pytest

from princess import drunkard, verify
from princess.core import chains, lifting
from princess.core.chains import Equation, expected_totals
from princess.core.limits import Budget


def tangle(size, seed):
    dice = Random(seed)
    equations = {}
    for state in range(size):
        onward = {dice.randrange(size): dice.randint(1, 10 ** (seed % 20)) for _ in range(3)}
        cost = Fraction(dice.randint(0, 99), dice.randint(1, 9))
        equations[state] = Equation(sum(onward.values()) + dice.randint(1, 3), cost, onward)
    return equations


def solves(equations, totals):
    return all(
        unit * totals[state] == cost + sum(odds * totals[to] for to, odds in onward.items())
        for state, (unit, cost, onward) in equations.items()
    )


@pytest.mark.parametrize("prime", [lifting.PRIME, 7])
def test_lifting_gives_exact_totals_or_leaves_them_to_elimination(monkeypatch, prime):
    finished = []

    def lifted(*system):
        found = lifting.lifted(*system)
        finished.append(found is not None)
        return found

    monkeypatch.setattr(chains, "_DENSE", 1)
    monkeypatch.setattr(chains, "lifted", lifted)
    monkeypatch.setattr(lifting, "PRIME", prime)
    for seed in range(40):
        equations = tangle(1 + seed // 2, seed)
        assert solves(equations, expected_totals(equations, Budget()))
    assert any(finished)
    assert all(finished) == (prime != 7)


def test_unrelated_denominators_need_no_common_one():
    dice, graph = Random(1), nx.random_labeled_tree(60, seed=1).to_directed()
    graph.add_edges_from((room, room) for room in list(graph))
    for doors in graph.adj.values():
        odds = [dice.randint(1, 1000) for _ in doors]
        for door, part in zip(doors.values(), odds, strict=True):
            door["weight"] = Fraction(part, sum(odds))
    assert drunkard.solve(graph, chances=True, memory_limit=6_000_000).optimal


def test_a_drunkard_in_a_tangled_mansion_has_an_exact_time():
    result = drunkard.solve(nx.random_regular_graph(3, 60, seed=1))
    assert result.expected_time.denominator.bit_length() > 500
    assert verify(result).strict_status == "checked"
