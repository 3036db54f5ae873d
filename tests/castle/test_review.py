"""`check`, and the perfect opponent."""

import json
import random
from itertools import pairwise

import networkx as nx
import pytest

from princess import OptionError, castle, named
from princess.castle import textbook
from princess.core.limits import step_limit
from tests.castle.oracle import nights_from_every_state, random_problems, small_castles, subsets


def test_states_and_routes_match_the_rules_on_random_strategies():
    chance = random.Random(0)
    verdicts = set()
    for graph, options in random_problems(600):
        moves = textbook.moves_of(graph, options["may_stay"])
        strategy = [
            chance.sample(list(graph), chance.randint(0, options["looks"])) for _ in range(9)
        ]
        states = [frozenset(options["first_night"] or graph)]
        for look in strategy:
            if states[-1]:
                states.append(textbook.tomorrow(moves, states[-1], look))
        result = castle.check(graph, strategy, **options)
        verdicts.add(result.verdict)
        assert list(map(frozenset, result.states)) == states
        assert result.nights == (None if states[-1] else len(states) - 1)
        if route := result.escape_route:
            assert route[0] in states[0]
            assert all(b in moves[a] for a, b in pairwise(route))
            assert all(room not in look for room, look in zip(route, strategy, strict=True))
        assert result.wins == (route is None)
    assert verdicts == {"caught", "escapes"}


@pytest.mark.parametrize(
    "strategy",
    [[9] * 40, range(1, 18), sorted([*range(1, 18)] * 2), [*range(1, 18), *range(16, 0, -1)], []],
)
def test_the_natural_wrong_strategies_lose(strategy):
    result = castle.check(named("path:17"), strategy)
    assert len(result.escape_route) == len(strategy)
    assert str(result).startswith("The strategy loses")


def test_a_tuple_is_a_room_if_it_labels_one():
    grid = nx.grid_2d_graph(1, 3)
    assert castle.check(grid, [(0, 1), [(0, 1)], "(0, 1)"]).nights == 2
    assert castle.check(grid, [((0, 0), (0, 1), (0, 2))], looks=None).looks == 3


def test_a_night_that_is_a_tuple_is_not_taken_for_a_misspelt_room(monkeypatch):
    monkeypatch.setattr("princess.graphs.index.suggestion", lambda *_: pytest.fail("sought a room"))
    assert castle.check(named("path:3"), [(2,), (2,)]).wins


def test_the_json_and_the_words():
    result = castle.check(named("path:3"), [2, 2, 1], first_night=[1, 2])
    assert json.loads(result.to_json())["states"] == [["1", "2"], ["2"], []]
    assert str(result) == (
        "The strategy wins (she starts in one of rooms 1 and 2): "
        "she is found by night 2, with 1 night to spare."
    )


def test_too_many_states_are_left_out_with_a_note(monkeypatch):
    monkeypatch.setattr("princess.core.limits.MOST_EVIDENCE_ITEMS", 20)
    result = castle.check(named("path:17"), [1, 2, 3])
    assert (result.states, len(result.notes), len(result.escape_route)) == (None, 1, 3)


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        ([2, 9], "night 2: there is no room 9"),
        ([[1, 2]], "night 1: 2 rooms are looked in, but looks is 1"),
        ("2 3", "a strategy is a list of nights"),
        (None, "a strategy is a list of nights"),
    ],
)
def test_a_bad_strategy_names_the_night(strategy, message):
    with pytest.raises(OptionError, match=message):
        castle.check(named("path:4"), strategy)


@pytest.mark.parametrize("looks", [1, 2])
def test_the_opponent_is_perfect_from_every_state(looks):
    for graph in [*small_castles(4), named("spider:1,2,3"), named("grid:2x3")]:
        nights = nights_from_every_state(textbook.moves_of(graph), looks)
        opponent = castle.Opponent(graph, looks=looks)
        for state in subsets(graph):
            advice = opponent.advise(state)
            assert advice.nights_left == nights.get(state)
            if advice.nights_left:
                after = frozenset(opponent.after(state, advice.best_looks))
                assert nights[after] == advice.nights_left - 1


def test_the_review_names_the_first_wasted_night():
    review = castle.Opponent(named("path:5")).review([2, 3, 4, 1, 3, 2])
    assert (review.first_wasted, review.lost_on, review.complete) == (4, None, True)
    assert len(review.check.escape_route) == 6
    assert json.loads(review.to_json())["nights_left"][:4] == [6, 5, 4, 3]


def test_the_review_names_the_night_that_lost():
    review = castle.Opponent(named("cycle:3"), first_night=[1]).review([2, 2])
    assert (review.nights_left, review.lost_on) == ((1, None, None), 1)
    assert str(review) == "Night 1 lost the game."


def test_the_review_of_perfect_and_of_hopeless_play():
    review = castle.Opponent(named("path:4")).review([2, 3, 3, 2, 1])
    assert (review.nights_left, str(review)) == (
        (4, 3, 2, 1, 0),
        "No night was wasted. She is caught.",
    )
    assert str(castle.Opponent(named("threesy")).review([1])) == "No strategy can win this game."


def test_an_opponent_out_of_memory_does_not_guess():
    opponent = castle.Opponent(named("grid:4x4"), looks=3, memory_limit=100)
    assert opponent.advise().verdict == "undecided"
    review = opponent.review([1])
    assert (review.complete, review.first_wasted, review.lost_on) == (False, None, None)


def test_a_review_agrees_with_asking_about_every_night():
    dice = random.Random(1)
    for graph, options in random_problems(150):
        opponent, other = (castle.Opponent(graph, **options) for _ in range(2))
        states, played = [opponent.start], []
        while states[-1] and len(played) < 12:
            best = other.advise(states[-1]).best_looks
            played.append(list(best) if dice.random() < 0.8 else [dice.choice(list(graph))])
            states.append(opponent.after(states[-1], played[-1]))
        fresh = (castle.Opponent(graph, **options).advise(state).nights_left for state in states)
        assert opponent.review(played).nights_left == tuple(fresh)


def test_perfect_play_in_a_large_castle_is_advised_and_reviewed_with_no_search():
    opponent = castle.Opponent(named("path:600"))
    state, played = opponent.start, []
    with step_limit(20_000):
        while state:
            advice = opponent.advise(state)
            assert (advice.optimal, advice.nights_left) == (True, 1196 - len(played))
            played.append(advice.best_looks)
            state = opponent.after(state, advice.best_looks)
        review = castle.Opponent(named("path:600")).review(played)
    assert (review.complete, review.nights_left) == (True, tuple(range(1196, -1, -1)))


def test_a_review_cut_short_still_judges_the_easy_nights():
    with step_limit(20_000):
        review = castle.Opponent(nx.grid_2d_graph(9, 9), looks=5, first_night=[(0, 0)]).review(
            [[]] * 9
        )
    assert (review.complete, review.first_wasted) == (False, 1)
    assert review.nights_left[:4] == (1, 1, 1, 2)
