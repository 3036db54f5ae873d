"""Each bound and pruning rule of the Find Sophie solver, against every order of small flats."""

import random
from fractions import Fraction
from itertools import accumulate, combinations, pairwise, permutations

import networkx as nx
import pytest

from princess.core.limits import Budget
from princess.sophie import textbook
from princess.sophie.methods.deadlines import Deadlines
from princess.sophie.methods.easy_bounds import distance_bound, entry_bound, queue_cost, tree_bound
from princess.sophie.methods.levels import safe_levels
from princess.sophie.methods.paths import Outward
from princess.sophie.methods.relaxation import Relaxation
from princess.sophie.methods.subsets import search_subsets
from tests.proofs.sophie_definitions import Orders, expected_time, is_complete, small_flats, walks
from tests.sophie.flats import furnished, poor_incumbent, random_tables, tuned_estimate
from tests.support import small_trees

pytestmark = pytest.mark.slow

TABLES = random_tables(6, 90)


def orders(table):
    return [(0, *rest) for rest in permutations(table.rooms[1:])]


def least(table):
    return min(map(table.cost, orders(table)))


def finished_search(flat):
    search = Outward(flat, flat.start)
    list(search)
    return search


def test_the_distance_bound():
    gaps = [
        least(table) - distance_bound(table.flat, finished_search(table.flat)) for table in TABLES
    ]
    assert min(gaps) == 0


def test_the_distance_bound_after_any_prefix():
    for flat in small_flats(5):
        every = Orders(flat)
        for prefix, cheapest in every.cheapest_from_each().items():
            away = every.d[prefix[-1]]
            direct = sum(every.p[room] * away[room] for room in every.wanted if room not in prefix)
            assert every.area(prefix) + direct <= cheapest


def test_only_walking_away_costs_extra():
    charged = 0
    for seed in range(12):
        # The rooms are numbered along the corridor, and walks begin in room 0.
        corridor = furnished(nx.Graph([(0, 1), (0, -1), (1, 2), (-1, -2)]), seed)
        chance = dict(corridor.nodes("probability"))
        away = nx.single_source_dijkstra_path_length(corridor, 0)
        for walk in (walk for walk in walks(corridor, 8) if is_complete(corridor, walk)):
            charges = sum(
                2 * corridor.edges[a, b]["weight"] * chance[room]
                for step, (a, b) in enumerate(pairwise(walk), 1)
                for room in chance
                if room not in walk[:step] and abs(room - b) > abs(room - a)
            )
            direct = sum(chance[room] * away[room] for room in chance)
            assert expected_time(corridor, walk) == direct + charges
            charged += charges > 0
    assert charged > 100


def test_a_queue_is_best_by_ratio():
    for table in TABLES:
        lengths = {room: table.distance[0][room] for room in table.rooms[1:]}
        costs = (
            sum(table.chance[room] * time for room, time in zip(order, times, strict=True))
            for order in permutations(lengths)
            for times in [accumulate(lengths[room] for room in order)]
        )
        assert queue_cost(lengths, table.chance) == min(costs)


def test_the_entry_bound():
    assert min(least(table) - entry_bound(table.flat) for table in TABLES) == 0


def test_the_tree_bound():
    for seed, tree in enumerate(small_trees(6) * 5):
        for start in tree:
            weighted = textbook.tabulate(furnished(tree, seed), start)
            assert tree_bound(weighted.flat, finished_search(weighted.flat)) <= least(weighted)
    for tree in small_trees(6):
        plain = textbook.tabulate(tree)
        assert tree_bound(plain.flat, finished_search(plain.flat)) == least(plain)
    ring = textbook.tabulate(nx.cycle_graph(6))
    assert tree_bound(ring.flat, finished_search(ring.flat)) == 0


def least_margins(table, order):
    """After each leg: the least time to spare before a deadline, and the room that it is for."""
    far, time, deadlines = table.distance, 0, {}
    for place, (a, b) in enumerate(pairwise(order), 1):
        unseen = sum(table.chance[room] for room in order[place:])
        for room in order[place + 1 :]:
            detour, chance = far[a][room] + far[room][b] - far[a][b], table.chance[room]
            deadline = time + far[a][room] + Fraction(detour * (unseen - chance), chance)
            deadlines[room] = min(deadline, deadlines.get(room, deadline))
        time += far[a][b]
        waiting = deadlines.keys() & order[place:]
        yield min(((deadlines[to] - time - far[b][to], to) for to in waiting), default=(1, b))


def test_a_late_room_can_be_moved_to_advantage():
    late_orders = 0
    for table in TABLES:
        for order in orders(table):
            if late := next((room for spare, room in least_margins(table, order) if spare < 0), 0):
                place = order.index(late)
                rest = order[:place] + order[place + 1 :]
                moved = ((*rest[:at], late, *rest[at:]) for at in range(1, place))
                assert min(map(table.cost, moved)) < table.cost(order)
                late_orders += 1
    assert late_orders > 1000


def test_a_best_order_misses_no_deadline_even_with_ties():
    just_in_time = 0
    for table in TABLES:
        best = least(table)
        for order in (order for order in orders(table) if table.cost(order) == best):
            spare, _ = min(least_margins(table, order), default=(1, 0))
            assert spare >= 0
            just_in_time += spare == 0
    assert just_in_time > 10


def test_the_packed_margins_miss_the_same_deadlines():
    for table in TABLES:
        deadlines = Deadlines(table, Budget(None))
        for order in orders(table):
            margins, unseen = deadlines.first, sum(table.chance)
            for leg, (spare, _) in zip(pairwise(order), least_margins(table, order), strict=True):
                margins = deadlines.after_leg(margins, *leg, unseen)
                assert (margins is None) == (spare < 0)
                if margins is None:
                    break
                unseen -= table.chance[leg[1]]


def test_no_set_has_less_than_its_levels_charge():
    for seed, table in enumerate(TABLES):
        levels = safe_levels(table.chance, 1 + seed % 5, Budget(None))
        chances = {}
        for size in table.rooms:
            for rooms in combinations(table.rooms[1:], size):
                level = sum(levels.steps[room] for room in rooms)
                chances.setdefault(level, []).append(sum(table.chance[room] for room in rooms))
        assert levels.charge == {level: min(totals) for level, totals in chances.items()}
        assert min(levels.steps[1:]) >= 1


def test_loose_routes_bound_every_ending_for_any_prizes():
    for seed, table in enumerate(TABLES):
        dice, reach = random.Random(seed), least(table) + 1
        prizes = [0, *(dice.randint(-reach // 4, reach) for _ in table.rooms[1:])]
        relaxation = Relaxation(table, 1, Budget(None))
        relaxation.ng_neighbourhoods = [dice.getrandbits(len(prizes)) for _ in prizes]
        levels = safe_levels(table.chance, 1 + seed % 4, Budget(None))
        estimate = relaxation.solve(levels, prizes)
        assert estimate.bound <= least(table)
        for size in table.rooms[1:]:
            for ending in permutations(table.rooms[1:], size):
                seen = ~sum(1 << room for room in ending)
                kept = estimate.endings[sum(levels.steps[room] for room in ending)][ending[0]]
                value = min(value for value, barred, *_ in kept if not barred & seen)
                assert value + sum(prizes[room] for room in ending) <= table.cost(ending)


def test_loose_routes_are_true_when_every_room_minds_all():
    for table in TABLES[:30]:
        if max(table.chance) < 1000:
            relaxation = Relaxation(table, 1, Budget(None))
            relaxation.ng_neighbourhoods = [-1] * len(table.rooms)
            exact = safe_levels(table.chance, 1000, Budget(None))
            assert relaxation.solve(exact, [0] * len(table.rooms)).bound == least(table)


def test_the_rules_are_safe_together_at_any_width():
    unproved = 0
    for table in random_tables(7, 90):
        best = least(table)
        estimate = tuned_estimate(table, poor_incumbent(table), 2, 2)
        for width in (1, 3, 1000):
            incumbent = poor_incumbent(table)
            search_subsets(table, estimate, width, incumbent, Budget(None))
            assert incumbent.bound <= best <= incumbent.cost
            unproved += not incumbent.proved
        assert incumbent.proved
    assert unproved > 10
