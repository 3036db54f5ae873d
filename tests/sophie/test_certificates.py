"""Whatever is proved best can be checked, and no other route can."""

from fractions import Fraction
from itertools import product

import networkx as nx
import pytest

from princess import Result, named, sophie, verify
from princess.core.document import Entry
from princess.core.limits import Budget
from princess.core.records import as_json
from princess.sophie import solver, textbook
from princess.sophie.checker import floors, least, orders
from princess.sophie.checker.orders import cheaper_exists
from princess.sophie.methods.distances import measure
from princess.sophie.methods.relaxation import certifier
from princess.sophie.methods.schedule import first_incumbent
from princess.sophie.problem import pose
from tests.sophie.flats import furnished, random_flat, tuned_estimate
from tests.support import forged, small_graphs, small_trees

RULES = [
    {"short_cuts": short_cuts, "return_home": return_home}
    for short_cuts, return_home in product((True, False), repeat=2)
]


def statuses(result):
    return {claim.key: claim.status for claim in verify(result).claims}


def least_cost(graph, start=None, **rules):
    """The flat, and its least cost by trying every order, or None."""
    flat, best = pose(graph, start, **rules).flat, textbook.every_order(graph, start, **rules)
    return flat, best and int(best.expected_time * flat.certain * flat.second)


@pytest.mark.parametrize("rules", RULES)
def test_the_checkers_own_bounds_and_search_agree_with_every_order(rules):
    shapes = [*small_graphs(5, connected=True), *small_trees(6), nx.complete_graph(6)]
    for shape, seed in product(shapes, range(6)):
        graph = furnished(shape, seed + 6 * len(shape.edges))
        flat, best = least_cost(graph, seed % len(graph), **rules)
        if not best:
            continue
        doors = floors.doors_of(flat)
        assert floors.queue_floor(flat, doors) <= best
        if flat.short_cuts:
            assert floors.corridor_least(flat, doors, 100) in (None, best)
        assert cheaper_exists(flat, doors, best, Entry(None), 10**6) is False
        assert cheaper_exists(flat, doors, best + 1, Entry(None), 10**6) is True


@pytest.mark.parametrize("rules", RULES)
def test_no_certificate_hides_the_best_order(rules):
    for seed in range(18):
        graph = furnished(nx.complete_graph(7), seed)
        flat, best = least_cost(graph, **rules)
        tuned = pose(graph, return_home=rules["return_home"]).flat
        if not best or tuned.wanted != flat.wanted:
            continue
        table = measure(tuned, Budget(None))
        estimate = tuned_estimate(table, first_incumbent(tuned), 2, 3)
        honest = as_json(certifier(table, estimate)())
        wild = {"bounds.0.prizes": lambda prizes: [str(Fraction(p) * -7) for p in prizes[::-1]]}
        wild |= {"bounds.0.steps.1": 9, "bounds.0.minds": lambda minds: minds[::-1]}
        for certificate in honest, forged(honest, wild):
            for cost in best, best + 1:
                found = cheaper_exists(flat, floors.doors_of(flat), cost, Entry(certificate), 10**6)
                assert found is (cost > best)


@pytest.mark.parametrize("rules", RULES)
def test_every_proof_of_a_middling_flat_is_checked(rules, monkeypatch):
    monkeypatch.setattr(least, "_MOST_ROOMS", 0)
    for seed in (0, 1, 2, 6, 7):
        result = sophie.solve(furnished(nx.complete_graph(15), seed), certify=True, **rules)
        assert verify(result).strict_status == "checked"
        assert Result.from_dict(result.to_dict()).to_dict() == result.to_dict()


@pytest.mark.parametrize("return_home", [False, True])
@pytest.mark.parametrize(("name", "start"), [("star:60", 1), ("star:60", 5), ("path:90", 40)])
def test_stars_and_corridors_are_checked(name, start, return_home):
    for seed in range(6):
        result = sophie.solve(furnished(named(name), seed), start=start, return_home=return_home)
        assert verify(result).strict_status == "checked"


def test_a_long_check_is_made_only_when_asked_for(monkeypatch):
    monkeypatch.setattr(solver, "_QUICK_TO_CHECK", 0)
    monkeypatch.setattr(least, "_MOST_ROOMS", 0)
    monkeypatch.setattr(least, "_MOST_STATES", (0, 10**6))
    for graph, start in (random_flat(14, 0), 0), (furnished(named("path:9"), 0), 5):
        assert statuses(sophie.solve(graph, start=start))["optimal"] == "not checked"
        assert statuses(sophie.solve(graph, start=start, certify=True))["optimal"] == "checked"


@pytest.mark.parametrize("graph", [random_flat(14, 0), furnished(named("path:9"), 0)])
def test_a_route_that_is_not_the_best_is_not_certified(graph):
    best = sophie.solve(graph, start=5, certify=True).to_dict()
    detour = [*best["walk"][:2], *best["walk"]]
    time = str(sophie.check(graph, detour[1:], start=5, by_doors=True).expected_time)
    changes = {"walk": detour, "expected_time": time, "lower_bound": time, "evidence.cost": time}
    found = statuses(forged(best, changes))
    assert (found["expected_time"], found["optimal"]) == ("checked", "false")


@pytest.mark.parametrize(
    "changes",
    [
        {"certificate.rooms": lambda rooms: rooms[1:]},
        {"certificate.rooms": lambda rooms: [rooms[1], *rooms[1:]]},
        {"certificate.bounds.0.minds.0": ["nowhere"]},
    ],
)
def test_a_damaged_certificate_is_rejected(changes):
    written = sophie.solve(random_flat(14, 0), certify=True).to_dict()
    assert statuses(forged(written, changes))["optimal"] == "false"


@pytest.mark.parametrize(
    "changes",
    [
        {"certificate.bounds.0.steps.0": 10**9},
        {"certificate.bounds.0.prizes.0": f"1/{1_000_003**20}"},
        {"certificate.bounds.0.minds.0": [str(room) for room in range(1, 13)]},
        {"certificate.bounds": []},
    ],
)
def test_a_few_lines_cannot_demand_endless_work(changes, monkeypatch):
    monkeypatch.setattr(least, "_MOST_PREFIXES", (1, 10**7))
    written = sophie.solve(random_flat(14, 0), certify=True).to_dict()
    assert statuses(written)["optimal"] == "checked"
    assert statuses(forged(written, changes))["optimal"] == "not checked"


@pytest.mark.parametrize("cap", ["_MOST_ROUTES", "_MOST_LEGS", "_MOST_DEADLINES"])
def test_a_search_that_outgrows_memory_is_not_checked(cap, monkeypatch):
    written = sophie.solve(random_flat(14, 0), certify=True).to_dict()
    weak = forged(written, {"certificate.bounds.0.prizes": lambda prizes: ["0"] * len(prizes)})
    weak["certificate"]["bounds"][1:] = []
    assert statuses(weak)["optimal"] == "checked"
    monkeypatch.setattr(orders, cap, 5)
    assert statuses(weak)["optimal"] == "not checked"


def test_a_proof_that_leaves_no_certificate_says_so():
    result = sophie.solve(furnished(named("cycle:40"), 0), short_cuts=False, certify=True)
    assert (result.optimal, result.certificate) == (True, None)
    assert "no certificate" in result.notes[-1]
