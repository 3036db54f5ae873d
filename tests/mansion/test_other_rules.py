"""One-way doors, lazy cops and a prey who must move, alone and together."""

from itertools import product

import networkx as nx
import pytest

from princess import OptionError, mansion, named, verify
from princess.mansion import textbook
from princess.mansion.methods import connected, witness
from tests.digraphs import one_way_ring, random_digraph, small_digraphs
from tests.mansion.examples import assert_all_checked, assert_right, document, times
from tests.support import small_graphs, statuses

RULES = [{"lazy": lazy, "must_move": must} for lazy, must in product([False, True], repeat=2)]
every_rule = pytest.mark.parametrize("rules", RULES, ids=["classic", "must move", "lazy", "both"])


def random_mansions(count):
    for seed in range(count):
        graph = random_digraph(5 + seed % 3, seed)
        yield graph if seed % 3 else graph.to_undirected()


@every_rule
def test_all_small_graphs_and_digraphs(rules):
    for graph in [*small_graphs(5), *small_digraphs(4), *random_mansions(30)]:
        assert_right(graph, 1, **rules)
        assert_right(graph, 2, **rules)
    for graph in [*small_graphs(4), *small_digraphs(3), random_digraph(5, 0)]:
        assert_right(graph, 3, **rules)


def test_a_race_gives_both_times_of_a_prey_who_must_move(monkeypatch):
    monkeypatch.setattr(connected, "MOST_ROOMS_FOR_RANKS", 0)
    trees = [tree for size in range(2, 9) for tree in nx.nonisomorphic_trees(size)]
    for tree in trees:
        result = assert_right(tree, 1, must_move=True)
        assert result.method == "race"
        assert_all_checked(result)
        for key in ("capture_time", "capture_time_any_start"):
            assert verify(document(result) | {key: getattr(result, key) + 1}).status == "false"
    for pair in product(trees[:5], repeat=2):
        assert_right(nx.disjoint_union(*pair), 2, must_move=True)
    star_from_a_leaf = nx.Graph([(0, 1), *((1, leaf) for leaf in range(2, 30))])
    assert_all_checked(mansion.solve(star_from_a_leaf, cops=30, must_move=True))


@every_rule
def test_small_teams_first_and_strategies_for_tables(monkeypatch, rules):
    monkeypatch.setattr(connected, "SMALL_TABLE", 0)
    monkeypatch.setattr(witness, "ranks", lambda table, most_items: None)
    for graph in [*small_graphs(4), *small_digraphs(3), *random_mansions(30)]:
        assert_right(graph, 2, **rules)
        fewest = mansion.fewest_cops(graph, **rules)
        assert times(fewest) == times(mansion.solve(graph, cops=fewest.cops, **rules))
        found = statuses(document(fewest))
        assert found["verdict"] == found["too_few"] == "checked"
        assert fewest.too_few == fewest.cops - 1


@pytest.mark.parametrize(
    ("graph", "rules", "cops", "turns"),
    [
        (one_way_ring(5, 1), {}, 2, 2),
        (nx.path_graph(5, nx.DiGraph), {}, 1, 4),
        (one_way_ring(7, 1, 2), {}, 2, 2),
        (named("grid:4x4"), {"lazy": True}, 2, 4),
        (nx.cartesian_product(*[nx.complete_graph(3)] * 2), {"lazy": True}, 3, 1),
        (named("cycle:4"), {"must_move": True}, 1, 2),
        (named("grid:3x3"), {"must_move": True}, 1, 2),
        (named("haunted"), {"must_move": True}, 1, 4),
        (named("cycle:5"), {"must_move": True}, 2, 1),
    ],
)
def test_known_values(graph, rules, cops, turns):
    result = mansion.fewest_cops(graph, **rules)
    assert (result.cops, result.capture_time) == (cops, turns)
    assert_all_checked(result)


def test_with_one_way_doors_the_start_can_decide_the_winner():
    result = mansion.solve(nx.path_graph(5, nx.DiGraph))
    assert (result.verdict, result.any_start_known, times(result)) == ("caught", True, (4, None))
    assert "every starting room, he escapes." in str(result)
    forged = document(result) | {"capture_time_any_start": 4}
    assert statuses(forged)["capture_time_any_start"] == "false"


def test_evidence_passes_under_other_rules_only_where_it_is_still_true(monkeypatch):
    refuted = 0
    graphs = [*small_graphs(5, connected=True), named("grid:3x3"), named("petersen")]
    for at, (graph, cops) in enumerate(product(graphs, [1, 2])):
        monkeypatch.undo()
        if at % 4 > 1:
            monkeypatch.setattr(witness, "ranks", lambda table, most_items: None)
        written = document(mansion.solve(graph, cops=cops, **RULES[at % 3]))
        turned = nx.DiGraph(graph)
        turned.remove_edges_from(list(graph.edges)[:2])
        for other, rules in product([graph, turned], RULES):
            doors = [list(map(str, door)) for door in other.edges]
            written["graph"] |= {"doors": doors, "one_way": other.is_directed()}
            found = statuses(written | rules)
            time, any_start = textbook.capture_times(other, cops, **rules)
            truth = {
                "verdict": (time is None) == (written["verdict"] == "escapes"),
                "optimal": time == written["capture_time"]
                or found.get("capture_time") != "checked",
                "capture_time": time is not None and time <= (written["capture_time"] or 0),
                "capture_time_any_start": any_start == written["capture_time_any_start"],
            }
            assert all(true or found.get(key) != "checked" for key, true in truth.items())
            refuted += not truth["verdict"]
    assert refuted > 20


@every_rule
def test_the_opponent_plays_every_position_legally_and_perfectly(rules):
    for graph in [named("cycle:4"), *(random_digraph(4, seed) for seed in range(12))]:
        game, turns = (
            mansion.Opponent(graph, cops=2, **rules),
            textbook.turns_needed(graph, 2, **rules),
        )
        for team, prey in product(product(graph, repeat=2), graph):
            review = game.review(game.chase(team, prey))
            assert game.value(team, prey) == turns.get((team, prey))
            assert (review.turns if review.caught else None) == turns.get((team, prey))
            assert not review.mistakes


def test_moves_against_the_rules_are_named():
    game = mansion.Opponent(named("cycle:8"), cops=2, lazy=True, must_move=True)
    with pytest.raises(OptionError, match="only one lazy cop"):
        game.review([([1, 1], 5), ([2, 8], 5)])
    with pytest.raises(OptionError, match="the prey must move"):
        game.review([([1, 1], 5), ([2, 1], 5), ([2, 1], 5)])
    with pytest.raises(OptionError, match="no door from room 1 to room 0"):
        mansion.Opponent(one_way_ring(5, 1)).review([([1], 3), ([0], 3)])
    with pytest.raises(OptionError, match="lazy must be True or False"):
        mansion.solve(named("path:3"), lazy="no")
