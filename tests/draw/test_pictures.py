from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given

from princess import GraphError, OptionError, castle, draw, mansion, named, sophie
from princess.castle.marks import diagram
from princess.draw.formats import PICTURES
from princess.draw.nights import night_chart
from tests.support import graphs


def elements(svg, tag):
    return list(ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}" + tag))


@given(graphs(5, loops=True))
def test_every_result_draws_itself(graph):
    for solve in castle.solve, mansion.solve, sophie.solve:
        result = solve(graph)
        assert len(elements(result._repr_svg_(), "title")) == len(graph) + 1
        assert draw.tikz(result).count("\n  \\draw[") == graph.number_of_edges()


def test_names_stay_text():
    graph = nx.Graph([("<img src=x onerror=a()>", r"\input{x}%$"), ("\x00", "&")])
    texts = {text.text for text in elements(draw.svg(graph), "text")}
    assert texts == {"<img src=x onerror=a()>", r"\input{x}%$", "\ufffd", "&"}
    assert r"{\textbackslash{}input\{x\}\%\$}" in draw.tikz(graph)


@pytest.mark.parametrize(
    ("result", "rooms", "doors"),
    [
        (lambda: castle.solve(named("spider:4,3,3,1")), 10, 9),
        (lambda: castle.solve(nx.lollipop_graph(3, 4)), 3, 3),
        (lambda: mansion.solve(nx.tadpole_graph(4, 2)), 4, 0),
        (lambda: sophie.solve(named("flat")), 1, 3),
    ],
)
def test_the_evidence_is_lit(result, rooms, doors):
    picture = draw.tikz(result())
    assert (picture.count("[lit room]"), picture.count("[lit door]")) == (rooms, doors)


def test_tikz_points_one_way_doors_and_prints_the_rules():
    picture = draw.tikz(castle.solve(nx.DiGraph([(0, 1), (1, 0), (1, 2)]), looks=2))
    assert picture.count("one way] (r") == 1
    assert "one way] (r1) -- (r2);" in picture
    assert "south) {Rules: doors are one-way.};" in picture


def test_tikz_guards_letters_that_a_font_may_lack():
    picture = draw.tikz(nx.Graph([("Кухня", "Café")]))
    assert r"{\princessname{я}{Кухня}{1}};" in picture
    assert "% [1] stands for Кухня" in picture
    assert "{Café};" in picture
    assert "princessname" not in draw.tikz(nx.Graph([("Hall", "Café")]))


def test_a_huge_graph_is_refused_and_a_notebook_falls_back_to_words():
    result = castle.solve(named("path:5001"))
    assert result._repr_svg_() is None
    with pytest.raises(GraphError, match="too large to draw"):
        draw.svg(result)


def test_a_missing_position_is_named():
    with pytest.raises(OptionError, match="room 2"):
        draw.svg(named("path:2"), {1: (0, 0)})


def test_only_a_door_with_no_way_back_gets_an_arrow():
    result = castle.solve(nx.DiGraph(["ab", "ba", "cb", "cc"]))
    picture = draw.svg(result, {"a": (0, 0), "b": (1, 0), "c": (2, 0)})
    assert (picture.count("<path"), picture.count("<polygon")) == (2, 1)
    assert "doors are one-way" in picture


def test_a_time_stands_on_paper_so_that_its_door_cannot_cross_it():
    picture = draw.svg(nx.Graph([(1, 2, {"weight": 4.5})]))
    _, patch = elements(picture, "rect")
    (time,) = (text for text in elements(picture, "text") if text.text == "4.5")
    assert 0 < float(time.get("x")) - float(patch.get("x")) < float(patch.get("width"))
    assert picture.index("<path") < picture.rindex("<rect") < picture.index(">4.5<")


@pytest.mark.parametrize("side", [3, 4, 5])
def test_a_knights_board_is_drawn_as_a_board(side):
    places = draw.layout(named(f"knight:{side}x{side}")).values()
    assert len({x for x, _ in places}) == len({y for _, y in places}) == side


def test_a_diagram_shows_the_looks_and_the_route_that_beats_them():
    graph = nx.path_graph(["<a>", "b%", "c", "d"])
    beaten = diagram(graph, castle.check(graph, ["b%", "c", "b%"]))
    chart = night_chart(beaten)
    assert chart.looks == [1, 2 + 1j, 1 + 2j]
    assert chart.possible == [0, 1, 2, 3, 1 + 1j, 2 + 1j, 3 + 1j, 2j, 2 + 2j]
    assert len(chart.route) == 3
    assert set(chart.route) <= set(chart.possible) - set(chart.looks)
    picture = PICTURES["svg"].diagram(beaten)
    assert len(elements(picture, "polyline")[0].get("points").split()) == 3
    assert "<a>" in {text.text for text in elements(picture, "text")}
    assert r"{b\%}" in PICTURES["tikz"].diagram(beaten)


def test_a_rooms_number_makes_way_for_its_doors_and_a_loop_shows_its_own():
    graph = nx.DiGraph()
    graph.add_weighted_edges_from([("a", "b", 3), ("b", "a", 5), ("b", "b", "0.125")])
    nx.set_node_attributes(graph, {"a": "0.25", "b": "0.75"}, "probability")
    picture = draw.svg(graph, {"a": (0, 0), "b": (0, 1)})
    across = {text.text: float(text.get("x")) for text in elements(picture, "text")}
    assert abs(across["0.25"] - across["a"]) > 20
    assert across["0.75"] == across["b"] < across["0.125"]
    assert across["0.125"] + 16 < float(elements(picture, "svg")[0].get("width"))
