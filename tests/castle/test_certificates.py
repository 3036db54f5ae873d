"""A true lower bound comes with a certificate that passes, and no false one can be given any."""

import json
import random
import re
from urllib.parse import parse_qsl

import networkx as nx
import pytest
from _figures.castle.more_looks import LISTED
from _figures.playground.app import GALLERY

from princess import Result, ResultError, castle, named, read, verify
from princess.castle import solver
from princess.castle.marks import marks
from princess.castle.methods import schedule
from princess.castle.methods.tables import Tables
from tests.castle.oracle import assert_verified, random_problems, textbook_nights
from tests.digraphs import random_digraph
from tests.support import ROOT, shuffled, statuses, validator

RESULTS = {
    "routes": castle.solve(named("path:8"), looks=2),
    "counting": castle.solve(named("path:30"), looks=2),
    "layers": castle.solve(named("spider:3,3,5,5"), looks=2, certify=True),
}


def optimal(document):
    return statuses(document)["optimal"]


def forged(kind, /, **changes):
    document = RESULTS[kind].to_dict()
    return document | {"certificate": document["certificate"] | changes}


def one_night_longer(document):
    """A strategy that wins a night later, and the claim that it is shortest."""
    nights = document["nights"] + 1
    longer = document | {"strategy": [[], *document["strategy"]], "nights": nights}
    return longer | {"lower_bound": nights}


@pytest.mark.parametrize("kind", RESULTS)
def test_each_kind_passes_fits_the_schema_and_is_read_back(kind):
    document = json.loads(RESULTS[kind].to_json())
    assert (document["certificate"]["kind"], optimal(document)) == (kind, "checked")
    assert Result.from_dict(document).to_dict() == document
    validator().validate(document)
    assert not validator().is_valid(document | {"certificate": {"kind": kind}})
    for key in document["certificate"]:
        with pytest.raises(ResultError, match=f"certificate.{key}"):
            statuses(forged(kind, **{key: 1.5}))


@pytest.mark.parametrize("kind", RESULTS)
def test_a_longer_strategy_wins_but_is_not_shortest(kind):
    found = statuses(one_night_longer(RESULTS[kind].to_dict()))
    assert found == {"verdict": "checked", "nights": "checked", "optimal": "false"}


@pytest.mark.parametrize(
    ("name", "options", "nights"),
    [
        ("grid:6x6", {"looks": 4}, 22),
        ("grid:8x8", {"looks": 5}, 40),
        ("path:40", {"looks": 2}, 26),
        ("path:100", {"looks": 2}, 66),
        ("binary-tree:6", {"looks": 2}, 38),
        ("grid:5x5", {"looks": 6, "may_stay": True}, 14),
        ("path:30", {"looks": 2, "first_night": range(1, 16)}, 11),
    ],
)
def test_large_castles(name, options, nights):
    result = castle.solve(shuffled(named(name), 0), certify=True, **options)
    assert (result.nights, result.optimal) == (nights, True)
    assert_verified(result)


def test_every_claim_about_the_book_and_the_gallery_is_checked_unasked():
    pages = "\n".join(page.read_text() for page in (ROOT / "docs").rglob("*.md"))
    links = set(re.findall(r"playground: (puzzle=castle&\S+)", pages))
    assert len(links) > 10
    problems = [dict(parse_qsl(link)) for link in sorted(links)]
    for name in [*GALLERY, *LISTED.values(), "path:8", "grid:7x7"]:
        problems += [{"graph": name, "looks": looks} for looks in ("1", "2", "fewest")]
    for problem in problems:
        graph, looks = read(problem["graph"]).graph, problem.get("looks", "1")
        start = problem["first_night"].split(",") if "first_night" in problem else None
        options = {"may_stay": "may_stay" in problem, "first_night": start}
        if looks == "fewest":
            assert_verified(castle.fewest_looks(graph, **options))
        else:
            assert_verified(castle.solve(graph, looks=int(looks), **options))


def test_a_long_certificate_is_given_only_when_asked_for(monkeypatch):
    monkeypatch.setattr(solver, "MOST_ITEMS_UNASKED", 10)
    monkeypatch.setattr(solver, "_MORE_PER_ROOM", 0)
    unasked = castle.fewest_looks(named("grid:5x5"))
    assert (unasked.certificate, unasked.notes) == (None, ())
    assert optimal(unasked.to_dict()) == "not checked"
    assert verify(castle.fewest_looks(named("grid:5x5"), certify=True)).strict_status == "checked"


def test_a_certificate_in_proportion_to_the_castle_is_given_unasked():
    result = castle.solve(nx.disjoint_union_all([nx.cycle_graph(3)] * 600), looks=2)
    assert (result.nights, verify(result).strict_status) == (1200, "checked")


def test_a_small_result_with_no_certificate_is_searched():
    document = RESULTS["routes"].to_dict()
    del document["certificate"]
    assert (optimal(document), optimal(one_night_longer(document))) == ("checked", "false")


def test_a_forest_with_a_loop_is_bounded_by_the_forest_without():
    document = castle.solve(nx.Graph([(1, 2), (2, 3), (3, 4), (2, 2)])).to_dict()
    assert (document["certificate"]["kind"], optimal(document)) == ("looks_per_room", "checked")
    assert optimal(one_night_longer(document)) == "false"


@pytest.mark.parametrize(
    ("kind", "forgery", "reason"),
    [
        ("routes", {"first": ["1"] * 8, "second": ["2"] * 8}, "share a room"),
        ("routes", {"first": list("12345678"), "second": list("12345678")}, "cannot move"),
        ("routes", {"first": [], "second": []}, "can be met"),
        ("counting", {"groups": []}, "can fall"),
        ("counting", {"groups": [["1", "30"], ["1"]]}, "twice"),
        ("counting", {"sides": []}, "each room listed once"),
        ("counting", {"sides": [["1"], list(map(str, range(2, 31)))]}, "stays on one side"),
        ("layers", {"layers": []}, "night 1"),
        ("layers", {"layers": [[[]]]}, "empty"),
        ("layers", {"layers": [[["1"]]]}, "gets ahead"),
        ("layers", {"prices": [], "counting": None}, "gets ahead"),
        ("layers", {"symmetries": [["1"] * 17]}, "every move"),
        ("layers", {"symmetries": [list(map(str, range(17, 0, -1)))]}, "every move"),
    ],
)
def test_forged_certificates(kind, forgery, reason):
    *_, claim = verify(forged(kind, **forgery)).claims
    assert (claim.key, claim.status) == ("optimal", "false")
    assert reason in claim.reason


def test_forged_prices():
    (wing,) = RESULTS["layers"].to_dict()["certificate"]["prices"]
    for prices, reason in [
        ([wing, wing], "share a room"),
        ([wing | {"floor": wing["floor"] + 9}], "priced too high"),
        ([wing | {"costs": [2 * cost for cost in wing["costs"]]}], "priced too high"),
        ([wing | {"states": [], "costs": []}], "cost nothing"),
        ([wing | {"sides": wing["sides"][:1]}], "opposite side"),
    ]:
        assert reason in verify(forged("layers", prices=prices)).claims[-1].reason


def test_nobody_shuttles_through_a_one_way_door():
    document = castle.solve(nx.path_graph(6, nx.DiGraph)).to_dict()
    wing = {"sides": [list("012345")], "states": [], "costs": [], "floor": 0}
    layers = {"kind": "layers", "layers": [[list("012345")]], "counting": None, "symmetries": []}
    for certificate in [
        {"kind": "routes", "first": list("01234"), "second": list("12345")},
        layers | {"prices": [wing]},
    ]:
        assert optimal(document | {"certificate": certificate}) == "false"


def test_a_few_groups_cannot_demand_exponential_work():
    assert optimal(forged("counting", groups=[[str(r)] for r in range(1, 31)])) == "not checked"


def test_nor_can_the_groups_of_one_side():
    leaves = [str(leaf) for leaf in range(1, 20)]
    game = {"kind": "counting", "sides": [["0"], leaves], "groups": [[leaf] for leaf in leaves]}
    document = castle.solve(nx.star_graph(19)).to_dict() | {"evidence": None, "certificate": game}
    assert optimal(document) == "not checked"


@pytest.mark.parametrize("counting", [False, True])
def test_no_certificate_survives_a_change_that_makes_its_bound_false(monkeypatch, counting):
    monkeypatch.setattr(schedule, "WIDTH_FOR_SYMMETRY", 1)
    if not counting:
        monkeypatch.setattr(Tables, "counting_game", lambda *_, **__: None)
    one_way = [(random_digraph(7, seed), {"looks": 1 + seed % 3}) for seed in range(60)]
    chance, refused = random.Random(0), set()
    for graph, options in [*random_problems(200), *one_way]:
        result = castle.solve(graph, certify=True, **options)
        assert_verified(result)
        if not result.certificate:
            continue
        # With no strategy in the document, only the certificate can give the bound away.
        bound = result.to_dict() | {"verdict": "undecided", "optimal": None, "stopped_by": "time"}
        bound |= {"strategy": None, "nights": None, "evidence": None}
        assert statuses(bound | {"lower_bound": result.nights + 1})["lower_bound"] == "false"
        for door in chance.sample(list(graph.edges), min(3, len(graph.edges))):
            fewer = graph.copy()
            fewer.remove_edge(*door)
            if (textbook_nights(fewer, **options) or result.nights) < result.nights:
                bound["graph"]["doors"] = [[str(a), str(b)] for a, b in fewer.edges]
                assert statuses(bound)["lower_bound"] == "false"
                refused.add(result.certificate.kind)
    assert refused >= {"routes", "layers", "counting" if counting else "layers"}


def test_the_pictures_light_up_the_evidence():
    assert marks(RESULTS["routes"]).doors == {frozenset({a, a + 1}) for a in (1, 3, 5, 7)}
    family = castle.solve(named("grid:4x4"), looks=2)
    assert marks(family).rooms in map(set, family.evidence.states)
    expansion = castle.solve(named("hypercube:5"), looks=7)
    assert marks(expansion).rooms == set(expansion.evidence.groups[0])


def test_the_costs_of_many_wings_add_up_with_no_joint_search():
    triangles = nx.disjoint_union_all([nx.cycle_graph(3)] * 150)
    result = castle.solve(triangles, looks=2)
    assert (result.nights, result.optimal, result.certificate.layers) == (300, True, ())
    assert verify(result)
    forged = result.to_dict()
    del forged["certificate"]["prices"][0]
    assert verify(forged).status == "false"
    forged["certificate"]["prices"][0]["floor"] += 4
    assert verify(forged).status == "false"
