import io
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, islice, repeat
from types import SimpleNamespace

import networkx as nx
import numpy as np
import pytest
from distributed import Client, LocalCluster

from princess import OptionError, all_graphs, castle, mansion, named, sophie, survey
from princess.formats.standard.graph6 import encode
from princess.surveys.audit import verify_row
from princess.surveys.jobs import Job, jobs_of
from princess.surveys.rows import Question
from princess.surveys.sources import MOST_LINE_BYTES, bounded_lines


def caught(puzzle, source):
    return sum(row["verdict"] == "caught" for row in survey(puzzle, source))


@pytest.mark.slow
def test_the_published_counts():
    lobsters = [1, 1, 1, 2, 3, 6, 11, 23, 47, 105, 231, 532]
    assert [caught("castle", f"trees:{n}") for n in range(1, 13)] == lobsters
    assert [caught("mansion", f"connected:{n}") for n in range(1, 8)] == [1, 1, 2, 5, 16, 68, 403]


@pytest.mark.parametrize(
    ("puzzle", "options", "solver"),
    [
        ("castle", {}, castle.solve),
        ("castle", {"looks": "fewest"}, castle.fewest_looks),
        ("mansion", {}, mansion.solve),
        ("mansion", {"cops": "fewest"}, mansion.fewest_cops),
    ],
)
def test_a_row_is_the_result_with_graph6_and_no_evidence(puzzle, options, solver):
    for row in survey(puzzle, "connected:1-5", **options):
        result = solver(nx.from_graph6_bytes(row["graph6"].encode())).to_dict()
        assert result.keys() - row.keys() == {"graph", "evidence", "certificate"}
        shared = (result.keys() & row.keys()) - {"method", "notes"}
        assert {key: row[key] for key in shared} == {key: result[key] for key in shared}


@pytest.mark.slow
def test_every_executor_gives_the_same_rows_in_order():
    alone = list(survey("mansion", "connected:6"))
    assert list(survey("mansion", "connected:6", jobs=2)) == alone
    with ThreadPoolExecutor(3) as threads:
        assert list(survey("mansion", "connected:6", executor=threads)) == alone
    options = {"n_workers": 2, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        assert list(survey("mansion", "connected:6", executor=client.get_executor())) == alone
        abandoned = survey("mansion", "connected:6", executor=client.get_executor())
        next(abandoned)
        again = survey("mansion", "connected:6", executor=client.get_executor())
        first = next(again)
        del abandoned
        assert [first, *again] == alone


def test_an_endless_source_is_read_only_as_far_as_needed():
    lines = repeat("Bg", 10**9)
    with ThreadPoolExecutor(2) as threads:
        assert len(list(islice(survey("castle", lines, executor=threads, jobs=2), 500))) == 500
    assert 10**9 - lines.__length_hint__() < 10_000


def test_a_time_out_is_that_rows_own_outcome():
    (row,) = survey("mansion", [named("torus:20x20")], cops=2, time_limit=1e-9)
    assert (row["verdict"], row["stopped_by"]) == ("undecided", "time")


def test_an_overlong_line_is_one_bad_row():
    stream = io.BytesIO(b"~" * 3 * MOST_LINE_BYTES + b"\nBg\n")
    bad, good = survey("castle", bounded_lines(stream))
    assert "longer than" in bad["error"]
    assert (good["line"], good["nights"]) == (2, 2)


def test_loops_survive_the_journey():
    (row,) = survey("castle", [nx.Graph([(0, 1), (0, 0), (1, 1)])])
    assert row["verdict"] == "escapes"


@pytest.mark.parametrize("family", ["trees", "trees:0", "trees:5-3", "connected:8", "rings:3"])
def test_a_bad_family_is_refused_at_once(family):
    with pytest.raises(OptionError):
        all_graphs(family)


def test_no_two_surveys_send_equal_tasks():
    """Dask keys a task by its contents, so an abandoned survey would cancel its twin."""
    sent = []

    class Watched(ThreadPoolExecutor):
        def submit(self, *task):
            sent.append(pickle.dumps(task))
            return super().submit(*task)

    with Watched(1) as executor:
        for _ in range(2):
            assert len(list(survey("castle", ["Bg"], executor=executor))) == 1
    assert len(set(sent)) == 2


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (5, {}, "source: expected"),
        (b"Bg", {}, "source: expected"),
        ("trees:3", {"may_stay": "no"}, "True or False"),
        ("trees:3", {"cops": 1}, "cops is for the mansion"),
        ("trees:3", {"memory_limit": 1}, "no option memory_limit"),
        ("trees:3", {"look": 2}, "did you mean looks"),
        ("trees:3", {"first_night": "12"}, "list of rooms"),
    ],
)
def test_a_bad_argument_is_refused_at_once(source, options, message):
    with pytest.raises(OptionError, match=message):
        survey("castle", source, **options)


def test_numpys_numbers_are_numbers():
    (row,) = survey("castle", ["Cl"], looks=np.int64(2), may_stay=np.False_, time_limit=np.int8(9))
    assert (row["asked"], row["verdict"]) == ({"looks": 2, "may_stay": False}, "caught")


def test_a_flat_keeps_its_numbers_and_a_row_counts_rooms_and_doors():
    flat = named("flat")
    (row,) = survey("sophie", [flat], evidence=True)
    assert row["expected_time"] == str(sophie.solve(flat).expected_time)
    assert (row["rooms"], row["doors"]) == (len(flat), len(flat.edges))
    assert verify_row(json.dumps(row).encode()).status == "checked"
    row["given"]["doors"][0][2] = "1/7"
    assert verify_row(json.dumps(row).encode()).status == "false"


def test_the_browser_has_no_processes_and_gives_the_same_rows(monkeypatch):
    alone = list(survey("castle", "trees:5"))
    monkeypatch.setattr("princess.surveys.stream.sys", SimpleNamespace(platform="emscripten"))
    monkeypatch.setattr("princess.surveys.processes.process_pool", None)
    assert list(survey("castle", "trees:5", jobs=2)) == alone


def test_one_way_doors_survive_the_journey():
    (row,) = survey("castle", [nx.cycle_graph(5, nx.DiGraph)], evidence=True)
    assert (row["graph6"], row["nights"]) == (None, 5)
    assert verify_row(json.dumps(row).encode()).status == "checked"
    row["graph"]["one_way"] = False
    assert verify_row(json.dumps(row).encode()).status == "false"


def test_a_graph_keeps_its_rooms_names():
    (row,) = survey("sophie", [named("flat")], start="under_bed")
    assert row["route"] == list(sophie.solve(named("flat"), start="under_bed").route)


def test_preparing_a_graph_counts_against_its_time():
    question = Question.checked("sophie", {}, 5, evidence=False)
    assert question.answer(Job(1, "grid:5x5", seconds=5))["stopped_by"] == "time"
    assert next(jobs_of([named("path:3")])).seconds > 0
    (row,) = survey("castle", "complete:3000", time_limit=1)
    assert (row["rooms"], row["doors"], row["stopped_by"]) == (3000, None, "time")


@pytest.mark.parametrize(
    "line", [encode(800, combinations(range(800), 2)), ":~?N_" + "_" * 300_000], ids=["6", "s6"]
)
def test_a_line_with_more_doors_than_there_is_time_to_build_is_not_built(line):
    (row,) = survey("sophie", [line], time_limit=0.5)
    assert (row["doors"], row["verdict"], row["stopped_by"]) == (None, "undecided", "time")


def test_a_row_without_evidence_does_not_copy_the_flat(monkeypatch):
    monkeypatch.delattr("princess.sophie.problem.Problem.graph")
    (row,) = survey("sophie", ["complete:5"], jobs=1)
    assert row["expected_time"] == "5/2"


def test_doubtful_times_do_not_become_times_of_1():
    graph = nx.Graph([(0, 1)], unsettled="a question")
    assert next(jobs_of([graph])).graph().graph == graph.graph


@pytest.mark.parametrize("rooms", [63, 64, 65, 130])
def test_a_large_graph_is_recorded_as_networkx_would_write_it(rooms):
    for seed, doors in enumerate([0, 1, 2, 3, 40, 41, 900]):
        graph = nx.gnm_random_graph(rooms, doors, seed)
        graph.add_edges_from([(seed, seed)] * (seed % 2))
        assert next(jobs_of([graph])).text == nx.to_sparse6_bytes(graph, header=False).decode()[:-1]
