from fractions import Fraction
from itertools import chain, cycle
from random import Random
from statistics import fmean, stdev

import networkx as nx
import pytest

from princess import OptionError, Stop, named, sleepwalker, verify


@pytest.mark.parametrize(
    ("name", "time"),
    [
        ("path:2", "3/2"),
        ("path:3", "5/3"),
        ("path:4", "39/16"),
        ("path:5", "44/15"),
        ("path:6", "34165/9984"),
        ("path:7", "7373/1792"),
        ("cycle:3", "7/3"),
        ("cycle:4", "7/2"),
        ("cycle:5", "41/11"),
        ("cycle:7", "219/43"),
        ("star:3", "7/4"),
    ],
)
def test_values_that_are_proved_least(name, time):
    result = sleepwalker.solve(named(name))
    assert (result.expected_time, result.optimal) == (Fraction(time), True)
    assert verify(result).strict_status == "checked"


@pytest.mark.parametrize(
    ("name", "opening", "loop", "time", "sure_by"),
    [
        ("path:5", [2, 3, 4, 4, 3, 2], [], "71/20", 6),
        ("path:5", [2, 3, 4, 2, 3, 4], [], "71/20", 6),
        ("path:5", [2, 3], [4, 2, 3, 4, 1], "71/20", 6),
        ("path:5", [], [3], "19/5", None),
        ("path:5", [], [2, 4, 4, 2], "44/15", None),
        ("path:8", [*range(2, 8), *range(7, 1, -1)], [], "25963/4096", 12),
        ("path:2", [[], 1, 1], [], "5/2", 3),
    ],
)
def test_the_value_of_a_strategy(name, opening, loop, time, sure_by):
    review = sleepwalker.check(named(name), opening, loop)
    assert (review.expected_time, review.sure_by) == (Fraction(time), sure_by)


@pytest.mark.parametrize(
    ("opening", "loop", "found"), [([], [], 0), ([1], [], "1/4"), ([], [1, 2], "1/2")]
)
def test_a_strategy_that_may_never_find_her(opening, loop, found):
    review = sleepwalker.check(named("path:4"), opening, loop)
    assert (review.expected_time, review.chance_found) == (None, Fraction(found))


@pytest.mark.parametrize(
    ("name", "rules"),
    [("path:5", {}), ("cycle:6", {"may_stay": True}), ("grid:3x3", {"looks": 2})],
)
def test_seeded_walks_average_the_expected_time(name, rules):
    graph, dice = named(name), Random(1)
    result = sleepwalker.solve(graph, tolerance=0.1, **rules)

    def hunt():
        room = dice.choice(list(graph))
        for night, look in enumerate(chain(result.opening, cycle(result.loop)), 1):
            if room in look:
                return night
            room = dice.choice([*graph[room], *[room] * result.may_stay])
        pytest.fail("the strategy ended with her still free")

    nights = [hunt() for _ in range(20_000)]
    assert abs(fmean(nights) - result.expected_time) < 4 * stdev(nights) / len(nights) ** 0.5


def test_stopping_leaves_a_strategy_and_a_bound_that_verify():
    def stop(progress):
        if progress.stage == "raising the lower bound":
            raise Stop

    result = sleepwalker.solve(named("path:17"), progress=stop, time_limit=None)
    assert (result.verdict, result.stopped_by, result.optimal) == ("caught", "user", False)
    assert 5 < result.lower_bound < result.expected_time < 13
    assert verify(result).strict_status == "checked"
    assert "was stopped; the best takes at least" in str(result)


def test_too_many_ways_to_look_are_named_as_the_cause():
    result = sleepwalker.solve(named("grid:8x8"), looks=4)
    assert result.verdict == "caught"
    assert "ran out of memory" not in str(result)
    assert "all 635,376 ways to look" in result.notes[0]


def test_a_tuple_may_label_one_room():
    graph = nx.grid_2d_graph(1, 2)
    assert sleepwalker.check(graph, [(0, 0), [(0, 0)]]).expected_time == Fraction(3, 2)


@pytest.mark.parametrize(
    ("opening", "loop", "message"),
    [
        ([2, 9], [], "night 2 of the opening: there is no room 9"),
        ([], [[1, 2]], "night 1 of the loop: 2 rooms"),
        ("2 3", [], "the opening is a list of nights"),
    ],
)
def test_a_bad_strategy_is_refused_with_its_place(opening, loop, message):
    with pytest.raises(OptionError, match=message):
        sleepwalker.check(named("path:4"), opening, loop)


@pytest.mark.parametrize("tolerance", [0, 1e-12, float("nan"), "tight"])
def test_a_bad_tolerance_is_refused(tolerance):
    with pytest.raises(OptionError, match="tolerance"):
        sleepwalker.solve(named("path:4"), tolerance=tolerance)
