"""Each lemma of the castle's appendix, on all small cases."""

import math
from functools import cache
from itertools import combinations, product

import networkx as nx
import pytest

from princess import castle
from princess.castle import textbook
from princess.castle.checker.closure import check_expansion, check_family
from princess.castle.methods.dominance import DominanceIndex
from princess.castle.methods.estimate import Estimate
from princess.castle.methods.incumbent import Incumbent
from princess.castle.methods.isoperimetry import find_expansion
from princess.castle.methods.ledger import Ledger
from princess.castle.methods.lemmas import disjoint_routes, find_core
from princess.castle.methods.shortest import shorten
from princess.castle.methods.sweep import Sweep, for_every_side
from princess.castle.methods.symmetry import mirror_images
from princess.castle.methods.tables import Tables
from princess.core.document import Entry, FalseClaim
from princess.core.limits import Budget
from princess.core.records import as_json
from princess.graphs.bits import bits, members
from tests.castle.oracle import nights_from_every_state, rules_for, small_castles, subsets


class Case:
    """One castle and number of looks, solved by brute force from every state."""

    def __init__(self, graph, looks):
        self.graph, self.looks = graph, looks
        self.moves = textbook.moves_of(graph)
        self._nights = nights_from_every_state(self.moves, looks)
        self.rules = rules_for(graph, looks)
        self.tables = Tables(self.rules, Budget(None))
        self.starts = subsets(graph)[1:]

    def nights(self, state):
        return self._nights.get(frozenset(state), math.inf)

    def after(self, state, look=()):
        return textbook.tomorrow(self.moves, state, look)

    def starting_in(self, state):
        return rules_for(self.graph, self.looks, first_night=list(state))


@cache
def cases():
    return [Case(graph, looks) for graph in small_castles(5) for looks in (1, 2, 3)]


def accepts(check, rules, **evidence):
    try:
        return bool(check(rules, Entry(evidence)))
    except FalseClaim:
        return False


def test_a_family_exists_exactly_when_she_escapes():
    for case in cases():
        lost = [as_json(list(s), 1) for s in case.starts if case.nights(s) == math.inf]
        assert accepts(check_family, case.rules, states=lost) == bool(lost)
        for state in case.starts:
            if case.nights(state) < math.inf:
                assert not accepts(check_family, case.rules, states=[*lost, as_json([*state], 1)])


def test_a_core_lets_her_escape():
    found = [(c, s) for c in cases() for s in c.starts if find_core(c.starting_in(s), Budget())]
    assert len(found) > 1000
    assert all(case.nights(start) == math.inf for case, start in found)


def test_an_expansion_lets_her_escape():
    found = 0
    for case in cases():
        for start in case.starts:
            if expansion := find_expansion(case.tables.profile(100), bits(start), case.looks):
                found += 1
                assert case.nights(start) == math.inf
                assert accepts(check_expansion, case.starting_in(start), **as_json(expansion))
        group = as_json(list(case.graph), 1)
        for size in range(case.looks + 1, len(group) + 1):
            missed = combinations(case.graph, size - case.looks)
            holds = all(len(case.after(rooms)) >= size for rooms in missed)
            assert accepts(check_expansion, case.rules, groups=[group], sizes=[size]) == holds
    assert found > 1000


def test_disjoint_routes_bound_the_nights():
    for case in cases():
        for start in case.starts:
            routes = len(disjoint_routes(case.starting_in(start), Budget()))
            hall = min(len(start - part) + len(case.after(part)) for part in subsets(start))
            assert hall == routes <= case.looks * case.nights(start)


def test_reversed_looks_swap_the_two_ends():
    for graph in small_castles(4):
        moves = textbook.moves_of(graph)

        def play(state, looks, moves=moves):
            state = textbook.tomorrow(moves, state, ())
            for look in looks:
                state = textbook.tomorrow(moves, state, look)
            return state

        for looks, a, b in product(product(subsets(graph, 1), repeat=2), graph, graph):
            assert (b in play({a}, looks)) == (a in play({b}, looks[::-1]))


def test_a_sweep_that_ends_wins_on_every_side():
    ended = 0
    for case in cases():
        for wing, sweeps in zip(case.tables.wings, case.tables.sweeps, strict=True):
            for sweep, side in product(sweeps, range(len(wing.sides))):
                if hunt := sweep.hunt(side, case.looks, Budget()):
                    ended += 1
                    plans = (hunt, wing.sides[side]), (for_every_side(wing, hunt), wing.orders[0])
                    for looks, start in plans:
                        options = {"looks": case.looks, "first_night": start}
                        assert castle.check(case.graph, looks, **options).wins
    assert ended > 1000


def sweep_by_the_lemma(moves, sides, looks):
    """The looks of a sweep that starts on the first side, or None if it never ends."""
    suspects, strategy, fronts = sides[0], [], []
    for night in range(2 * len(moves) + 2):
        strategy.append(tuple(sorted(suspects[:looks])))
        if len(suspects) <= looks:
            return strategy
        side = sides[night % len(sides)]
        fronts.append(side.index(suspects[looks]))
        assert night < len(sides) or fronts[-1] >= fronts[-1 - len(sides)]
        ahead = set(side[fronts[-1] :])
        suspects = [room for room in sides[(night + 1) % len(sides)] if moves[room] & ahead]
    return None


def test_a_sweep_follows_its_fronts():
    for case in cases():
        for wing in case.tables.wings:
            for order in (sorted(wing.orders[0]), *wing.orders):
                sides = [[room for room in order if room in side] for side in wing.sides]
                sweep = Sweep(case.rules.moves, wing, order, Budget())
                for first in range(len(sides)):
                    expected = sweep_by_the_lemma(
                        case.moves, sides[first:] + sides[:first], case.looks
                    )
                    assert sweep.hunt(first, case.looks, Budget()) == expected


def test_staying_only_helps_her():
    for case in cases():
        moves = textbook.moves_of(case.graph)
        for room in case.graph if len(case.graph) < 5 else ():
            nights = nights_from_every_state(moves | {room: moves[room] | {room}}, case.looks)
            assert all(nights[state] >= case.nights(state) for state in nights)


def test_unions_of_guards_reach_every_state():
    for case in cases():
        for state in case.starts:
            options, complete = case.tables.board.options(bits(state), case.looks, 99, Budget())
            every = {bits(case.after(state, look)) for look in subsets(state, case.looks)}
            assert (set(options.values()), complete) == (every, True)
            assert all(bits(case.after(state, [*members(k)])) == v for k, v in options.items())


def test_a_larger_state_is_no_easier():
    for case in cases():
        for state in case.starts:
            assert all(case.nights(state - {room}) <= case.nights(state) for room in state)
    for kept in combinations(range(16), 3):
        index = DominanceIndex(15)
        for state in kept:
            index.keep(state)
        for state in range(16):
            assert index.inside(state) == bits(i for i, s in enumerate(kept) if s | state == state)


def test_mirror_images_are_equally_hard():
    for case in cases():
        symmetries = case.tables.symmetries
        assert len(symmetries) + 1 == len(textbook.symmetries_of(nx.Graph(case.moves)))
        for state in case.starts:
            images = mirror_images(bits(state), symmetries)
            assert all(case.nights(members(image)) == case.nights(state) for image in images)


def test_the_counting_game_is_no_longer():
    for case in cases():
        for side, growth in zip(case.tables.sides, case.tables.profile(100).least, strict=True):
            sets = (combinations(side, size) for size in range(len(side) + 1))
            assert growth == [[min(len(case.after(rooms)) for rooms in each)] for each in sets]
        game = case.tables.counting_game(case.looks, 100)
        assert all(game.nights(bits(state)) <= case.nights(state) for state in case.starts)


def test_the_ledger_prices_each_princess_exactly():
    for case in cases():
        ledgers = case.tables.ledgers(case.looks)
        if not ledgers:
            continue
        costs = nx.DiGraph()
        for state in subsets(case.graph):
            for look in reversed(subsets(state, case.looks)):
                costs.add_edge(case.after(state, look), state, weight=len(look))
        cost = nx.single_source_dijkstra_path_length(costs, frozenset())
        sides = [side for wing in case.tables.wings for side in wing.sides]
        while True:
            finished = all(ledger.finished for ledger in ledgers)
            for missed in case.starts:
                price = sum(ledger.price(bits(missed)) for ledger in ledgers)
                alone = sum(cost.get(case.after(missed & {*side}), math.inf) for side in sides)
                assert price == alone if finished else price <= alone
                assert alone <= case.looks * case.nights(case.after(missed))
            if finished:
                break
            for ledger in ledgers:
                ledger.extend(0, 99, Budget())


def test_a_room_that_gains_nothing_can_be_left_out():
    met = 0
    for case in cases():
        for start in case.starts:
            for look in subsets(start, case.looks):
                state = case.after(start, look)
                for room, second in product(look, subsets(state, case.looks)):
                    end = case.after(state, second)
                    if case.after(case.after({room}) - state) <= end:
                        assert case.after(case.after(start, look - {room}), second) == end
                        met += 1
    assert met


@pytest.mark.parametrize("seed", range(30))
def test_follow_ups_lose_no_state_of_the_ledger(monkeypatch, seed):
    graph = nx.random_labeled_tree(16, seed=seed)
    graph.add_edges_from(nx.gnm_random_graph(16, seed % 5, seed=seed).edges)
    graph.add_edge(16, 17)

    def listed():
        ledger = Tables(rules_for(graph), Budget()).ledgers(1 + seed % 4)[0]
        ledger.extend(10**9, 10**9, Budget())
        costs = ledger.cheaper_than(10**9).items()
        return ledger.floor, {
            (state, cost)
            for state, cost in costs
            if not any(less <= cost and other | state == state != other for other, less in costs)
        }

    pruned = listed()
    monkeypatch.setattr(Ledger, "_follow_ups", lambda *_: {0})
    assert pruned == listed()


@pytest.mark.parametrize("width", [1, 99])
def test_the_bounded_search_proves_only_what_is_true(width):
    for case in cases():
        estimate = Estimate(None, [], case.looks)
        for start in case.starts:
            if (nights := case.nights(start)) < math.inf:
                incumbent = Incumbent(case.starting_in(start), strategy=[()] * 20)
                shorten(
                    incumbent, case.tables.board, estimate, case.tables.symmetries, width, Budget()
                )
                assert incumbent.lower_bound <= nights <= len(incumbent.strategy)
                assert incumbent.optimal or width == 1


@pytest.mark.parametrize("seed", range(3))
def test_the_greedy_order_sweeps_a_castle_with_short_cuts_where_levels_stall(seed):
    graph = nx.connected_watts_strogatz_graph(400, 4, 0.1, seed=seed)
    graph.add_edge(7, 7)
    rules = rules_for(graph)
    (wing,) = Tables(rules, Budget()).wings
    assert sorted(wing.orders[-1]) == list(range(400))
    *others, greedy = (Sweep(rules.moves, wing, order, Budget()) for order in wing.orders)
    looks = next(looks for looks in range(1, 400) if greedy.hunt(0, looks, Budget()))
    assert castle.check(graph, greedy.hunt(0, looks, Budget()), looks=looks).wins
    assert not any(sweep.hunt(0, looks * 5 // 4, Budget()) for sweep in others)
