"""What is refused, and that the message gives the line, the cause and a remedy."""

import sys

import pytest

from princess import OptionError, ReadError
from princess.formats import read
from princess.formats.standard.dot import MOST_CHARACTERS
from princess.graphs import sizes
from princess.unsettled import require_settled

GRAPHML = '<graphml><graph edgedefault="{}"><node id="a"/><node id="b"/>\n{}</graph></graphml>'
TSP = "TYPE: TSP\nDIMENSION: {}\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 3 4\n"
REFUSALS = [
    ("a b\nb c d", "line 2: this is more than two rooms(?s:.*)format='neighbours'"),
    ("a,b\n,c,2", "line 2: a door needs a room at each end"),
    ("a,b\nc,,2", "line 2: a door needs a room at each end"),
    ("a,b,NaN\nb,c,1\nc,d,2", "line 1: this is more than two rooms"),
    ("a,b,soon\nb,c,1\nc,d,2", "line 1: this is more than two rooms"),
    ("Great Hall kitchen\nkitchen cellar\ncellar attic", "line 1: this is more than two rooms"),
    ("a 25%\na b", "line 1: “25%” does not look like one room"),
    ("3 3\n1 2\n2 3", "line 1: 3 doors promised, 2 found"),
    ("a b 5min\nb c 2km", "line 2: “2km” is not in the others' unit"),
    ("a b -3", "line 1: a time cannot be negative"),
    ("a b 1/0", "divide by zero"),
    ("a;b;1,234", "could be 1234 or 1.234"),
    ("a;b;1.234\nb;c;0,5", "line 1: other numbers have a decimal comma"),
    ("a b 1e999999999", "too large"),
    ("a p=0.5\na p=0.25", "line 2: room “a” has two values"),
    ('a "b c\nc d', "line 1: "),
    ("a - 5 - b", "could be a room or a time"),
    ("living-room dining-room", "could be a name or a door"),
    ("Great Hall,Kitchen\nWine Cellar", "line 2: “Wine Cellar” could be a room or a door"),
    ("1 2 3\n2 3\n3", "(?s)format='edges'.*format='neighbours'"),
    ("1 1\n1 1", "(?s)format='matrix'.*format='edges'"),
    ("ABC\nDEF", "(?s)no doors.*format='plan'"),
    ("[[1,3],[0,2],[1,3],[0,2]]", "(?s)format='edges'.*format='neighbours'"),
    ("a -> b", "line 1: the door from “a” to “b” has no way back"),
    ("{1 -> 2, 2 -> 3}", "One-way doors"),
    ("a -> b: 1\nb -> a: 2", "One-way doors"),
    ("graph {\n a -> b }", "line 2: one-way doors"),
    ("Source,Target,Type\na,b,Directed", "line 2: .*no way back"),
    ('{"directed": true, "nodes": [1, 2], "links": [[1, 2]]}', "One-way doors"),
    ("nx.DiGraph([(1, 2)])", "One-way doors"),
    (GRAPHML.format("directed", '<edge source="a" target="b"/>'), "One-way doors"),
    ("graph [ directed 1 node [id 1] node [id 2] edge [source 1 target 2] ]", "One-way doors"),
    ("&B?o", "One-way doors"),
    ("0 1 0\n0 0 1\n0 1 0", "line 1: the door from “1” to “2” has no way back"),
    (",a,b\na,0,2\nb,3,0", "another time on the way back"),
    ("0 1 0\n1 0\n0 1 0", "line 2: a row has 2 entries"),
    (",a,b,c\na,0,1,0\nb,1,0,1", "3 columns and 2 rows"),
    (",a,b,c\na,0,1,0\nb,1,0,1\nd,0,1,0", "column “c” has no row"),
    ("4 3\n1 2 5\n2 3 5", "line 1: 3 doors promised, 2 found"),
    ("3 2\n1 2\n2 3\n7", "line 4: more follows"),
    ("2\n3 2\n1 2\n2 3\n2 1\n1 2", "line 5: there are 2 graphs.*survey"),
    ("p edge 3 2\ne 1 2", "2 doors promised, 1 found"),
    ("2\na .5\na .5\n0", "line 3: room “a” is listed twice"),
    ("2\na .5\nb .5", "count of doors is missing"),
    ("2\na .5\nb .5\n2\na b 1", "line 4: 2 doors promised, 1 found"),
    (
        "room,p\nhall,.5\nden,.5\nfrom,to\nhall,dem",
        "line 5: there is no room “dem”; did you mean “den”",
    ),
    ("from,to,time\na,b,0,5", "line 2: this row has 4 cells"),
    ("from,to,time\na,b,soon", "line 2: a time must be a number"),
    ("Bg\nBw", "2 graphs.*survey"),
    ("IheA@GU", "whole line"),
    ("graph { a -- b }\ngraph { b -- c }", "line 2: more follows"),
    ("graph {\n a -- b\n", "line 2: a } or a quotation mark is missing"),
    ("graph {\n a -- b, c }", "line 2: commas between rooms"),
    (
        GRAPHML.format("undirected", '<edge source="a" target="bb"/>'),
        "line 2: there is no room “bb”",
    ),
    (GRAPHML.format("undirected", "</graph><graph>"), "line 2: a second graph"),
    (GRAPHML.format("undirected", "<edge"), "line 2: this is not valid XML"),
    ("graph [\n node [ id 1 \n", "GML cannot be read"),
    ('{"a": ["b"], "a": ["c"]}', "key “a” comes twice"),
    ("[(1, 2),\n (2, 3]", "line 2: .*does not match"),
    ("[[1, 2], [2, 3]", "never closed"),
    ("[[0 1 ... 0]\n [1 0 ... 0]]", "leaves entries out"),
    ("nx.path_graph(5)", "code is not run"),
    ('[["a", "b"], ["c"]]', "door number 2: expected two rooms"),
    ("AAAB\nAAB\nCCCB", "line 2: every storey"),
    ("*Vertices 2\n*Events\n1 2", "line 2: .*is not read"),
    ("%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1", "Matrix Market"),
    ("1 a\n2 b\n#\n1 2", "Trivial Graph Format"),
    ('<?xml version="1.0"?><svg/>', "export the graph as GraphML"),
    ("petersn", "did you mean petersen"),
    ("pth:17", "did you mean path"),
    ("room,probability", "no rooms"),
    (b"from,to\0\nhall,den\n\n", "not plain text"),
    ("living-room, dining-room", "could be a name"),
    ('"title\nfrom,to\nend"\na,b', "line 1: .* does not look like one room"),
    ("# nothing", "no rooms"),
    (b"PK\x03\x04\x14\x00\x06\x00\x08\x00\xff\xfe\x81", "save it as"),
    (TSP.format(3), "3 rooms promised, 2 found"),
    # A first line that could be a title or data.
    ("Hall kitchen\nden cellar\ncellar attic", "line 1: .* could be a heading or a door"),
    ("Person,Friend\nAnn,Bob\nBob,Cyd", "line 1: .* could be a heading or a door"),
    ("west wing\n\nhall den\nden loft", "line 1: .* could be a heading or a door"),
    ("My castle\n\na-b\nb-c", "line 1: .* could be a heading or a door"),
    ("Castle\n1 2\n2 3", "line 1: “Castle” could be a heading or a room"),
    ("attic\nhall: den\nden: hall", "line 2: “hall:” does not look like one room"),
    ("Zone,Odds\nhall,0.5\n\nfrom,to\nhall,den", "“0.5” does not look like a room"),
    (
        "Room,Odds\nhall,0.5\nden,0.5\n\nfrom,to\nhall,den",
        "“Odds” may or may not hold the probabilities",
    ),
    ("4 3\n1 2\n2 3", "line 1: 3 doors promised, 2 found(?s:.*)format='edges'"),
    # Cells that could be cut in two ways.
    ("1 2, 2 3\n3 4, 4 5", "“1 2” does not look like one room"),
    ("(0,0), (3,4), (6,8)", "may be no door, but a point"),
    ("{'Hall': {'north': 'Den'}, 'Den': {'south': 'Hall'}}", "“north” has no time, but “Den”"),
    ("Hall - Den 3\nHall - Loft 2", "“Den 3” could be a time"),
    ("Hall,Room #A\nHall,Room #B", "“Room #A” does not look like one room"),
    ("from,to\n#den,hall\nhall,den", "line 2: “#den” could be a room, or could mean “den”"),
    ("0,5,6\n1,5,7\n2,7,8", "could number the lines"),
    ("(1, 2) (3, 4)", "could be a name or a door"),
    ('from,to\na,"b\nb,c', "line 2: a quotation mark is never closed"),
    ('{"source": [1, 2], "target": [2]}', "each column must be a list of 2 values"),
    # More than one graph.
    ("from,to\na,b\n\nfrom,to\nb,c", "line 4: a second table"),
    ("0 1\n1 0\n\n0 1 0\n1 0 1\n0 1 0", "line 4: there are 2 graphs"),
    ("a: b\nb: c\na: c", "line 3: “a” has a list on line 1 too"),
    # A slip may be on either line.
    ("room,p\nhal,.5\nden,.5\nfrom,to\nhall,den", "line 5: .* did you mean “hal”, as on line 2"),
    (",a,b,c\na,0,1,0\nb,1,0,1\ncc,0,1,0", "line 1: column “c” .* line 4 has “cc”"),
    ("graph LR\nsubgraph up\na\nend\nup --- b", "line 2: “up” is a subgraph"),
    ("graph LR\na --> b", "line 2: the door from “a” to “b” has no way back"),
    ("graph LR\na -- b", "line 2: expected a link"),
    ("p cnf 3 2\n1 -3 0\n2 3 -1 0", "clauses, and no graph"),
    ('{"nodes": [{"id": "a"}], "links": [{"source": "a"}]}', "has no key “target”"),
    ('{"rooms": ["a", "b"], "doors": [["a", "b "]]}', "no room “b ”"),
    ('pie title Pets\n"Dogs" : 38\n"Cats" : 85', "“:” could be a room"),
    ("Arsenal 2-1 Chelsea\nLeeds 0-0 Everton", "more than two rooms"),
    ("Doors:\na -> b", "(?s)line 2: the door from .*One-way doors"),
    # Limits.
    ("complete:1000000", "too large"),
    ("1000000000 1\n1 2", "too large"),
    ("1000000000\na .5", "too large"),
    ("p edge 1000000000 0", "too large"),
    (":~~~~~~~~", "too large"),
    (TSP.format(100_000), "line 2: this is too large"),
    ('{"n": 1000000000, "edges": []}', "too large"),
    ("[[1, 2, 1e999999999]]", "too large"),
    ("[" * 100_000, "nested too deeply"),
    ("(" * 100_000, "nested too deeply"),
    ('{"a":' * 100_000, "nested too deeply"),
    ("graph [" + " a [" * 100_000, "nested too deeply"),
    ("graph " + "{" * 50 + "a" + "}" * 50, "nested too deeply"),
    ("<graphml>" + "<a>" * 100_000, "nested too deeply"),
    ('<!DOCTYPE graphml [<!ENTITY a "aa">]><graphml>&a;</graphml>', "entities are not allowed"),
    ("graph {{{{" + "ab " * (MOST_CHARACTERS // 4) + "}}}}", "characters of DOT"),
    ("graph {" + " " * MOST_CHARACTERS + "}", "characters of DOT"),
]


@pytest.mark.parametrize(("text", "message"), REFUSALS, ids=lambda value: repr(value[:30]))
def test_refusals(text, message):
    with pytest.raises(ReadError, match=message):
        require_settled(read(text).graph, "weight", "probability")


@pytest.mark.parametrize(
    ("limit", "text"),
    [
        ("MOST_BYTES", "a b\nb c\n"),
        ("MOST_ROOMS", "a b\nc d"),
        ("MOST_ROOMS", "".join(f"a{n} b{n}\n" for n in range(20))),
        ("MOST_ROOMS", '{"a": ["b", "c", "d"]}'),
        ("MOST_ROOMS", "{1: [2], 2: [3], 3: [4], 4: []}"),
        ("MOST_ROOMS", ", ".join(f"{n}-{n + 1}" for n in range(20))),
        ("MOST_DOORS", "a-b-c-d-a"),
        ("MOST_DOORS", "C~"),
    ],
)
def test_each_limit_holds(monkeypatch, limit, text):
    assert len(read(text).graph) > 1
    monkeypatch.setattr(sizes, limit, 3)
    with pytest.raises(ReadError, match="too large"):
        read(text)


def test_an_unknown_format_suggests_a_known_one():
    with pytest.raises(OptionError, match="did you mean neighbours"):
        read("a b", "neighbors")


def test_a_missing_pydot_is_let_through_for_the_browser_to_fetch(monkeypatch):
    monkeypatch.setitem(sys.modules, "pydot", None)
    assert len(read("a b").graph) == 2
    with pytest.raises(ModuleNotFoundError, match="pydot"):
        read("graph { a -- b }")


def test_a_slip_after_many_doors_of_room_1_is_found():
    """Each of these lines could be the count above a matrix."""
    doors = "".join(f"1 {room}\n" for room in range(2, 2 * sys.getrecursionlimit()))
    with pytest.raises(ReadError, match="does not look like one room") as refusal:
        read(doors + '1 2 3 x - "')
    assert refusal.value.line == doors.count("\n") + 1
