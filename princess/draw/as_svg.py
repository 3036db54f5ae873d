"""Pictures as SVG, on their own paper so that they read in light and dark surroundings."""

from collections.abc import Iterator, Mapping
from html import escape

import networkx as nx

from princess.core.marks import Diagram
from princess.core.result import Result, notebook_picture
from princess.draw.nights import night_chart
from princess.draw.picture import ROOM_RADIUS, Picture, can_draw, picture
from princess.draw.placement import Position
from princess.graphs.index import Graph, Room
from princess.wording import counted

_PAPER, _INK, _DOOR, _ACCENT = "#fffdf8", "#26222e", "#8d8797", "#a3245f"
_SHADE = "#f0c3d7"
# Every release has begun its pictures so, which is how the command knows its own.
_START = '<svg xmlns="http://www.w3.org/2000/svg"'
_LOOK = (
    'role="img" font-family="system-ui, sans-serif" text-anchor="middle" '
    'style="max-width:100%;height:auto"'
)
_ROUTE = 'stroke-width="2.5" stroke-linejoin="round"'
_CELL = 28 + 24j
_RADIUS = 16
_BOW = 22
_LOOP = 16 - 12j
_MOST_DOORS_DODGED = 12
_MARGIN = 42
_LINE = 19
_LETTER = 6.6  # The usual width of a letter in a label; fonts vary, so this errs on the wide side.

_Label = tuple[str, complex, str]  # Its text, its centre and its colour.


def svg(subject: Graph | Result, positions: Mapping[Room, Position] | None = None) -> str:
    """A graph, or a result drawn on its graph, as a standalone SVG document.

    Args:
        subject: A graph of up to 5,000 rooms, or a solver's result.
        positions: Where each room goes, in the units of `layout`, which is the default.

    >>> from princess import castle, draw, named
    >>> "Caught in 4 nights" in draw.svg(castle.solve(named("path:4")))
    True
    """
    drawing = picture(subject, positions)
    widest = max(len(text) for room in drawing.rooms for text in (room.above, room.below))
    scale = max(_RADIUS / ROOM_RADIUS, min(widest * _LETTER + 12, 110), _door_space(drawing))
    centres = [room.at * scale for room in drawing.rooms]
    labels = list(_labels(drawing, centres, scale))
    left = min(centre.real - _MARGIN for centre in centres)
    right = max(centre.real + _MARGIN for centre in centres)
    for text, at, _ in labels:
        reach = len(text) * _LETTER / 2 + 8
        left, right = min(left, at.real - reach), max(right, at.real + reach)
    top, bottom = (end(centre.imag for centre in centres) for end in (min, max))
    width = round(max(right - left, _caption_width(drawing.caption)))
    floor = round(bottom - top) + 2 * _MARGIN
    origin = complex((width - left - right) / 2, _MARGIN - top)
    points = [origin + centre for centre in centres]
    summary = f"{counted(len(drawing.rooms), 'room')}, {counted(len(drawing.doors), 'door')}."
    body = [*_doors(drawing, points), *_rooms(drawing, points)]
    body += (_text(text, origin + at, 11, colour, halo=True) for text, at, colour in labels)
    return _document(summary, width, floor, body, drawing.caption)


def diagram_svg(diagram: Diagram) -> str:
    """Rooms across and nights down."""
    chart = night_chart(diagram)
    size = complex(_CELL.real * len(chart.names), _CELL.imag * chart.nights)
    longest = _LETTER * max(map(len, chart.names))
    overhang = 0.7 * longest * chart.slanted
    width = round(max(size.real + 2 * _MARGIN + 20 + overhang, _caption_width(chart.caption)))
    origin = complex((width - size.real - overhang) / 2 + 30, 50 + overhang)

    def at(cell: complex) -> complex:
        return origin + complex(cell.real * _CELL.real, cell.imag * _CELL.imag)

    def dot(cell: complex, radius: float, paint: str) -> str:
        return f'<circle cx="{at(cell).real:.1f}" cy="{at(cell).imag:.1f}" r="{radius}" {paint}/>'

    body = [_text("night", at(-1.2 - 1j), 11, _DOOR)]
    for column, name in enumerate(chart.names):
        head = at(column - 1j)
        text = _text(name, head, 12, _INK)
        turn = f'text-anchor="start" transform="rotate(-45 {head.real:.1f} {head.imag + 8:.1f})"'
        body.append(f"<g {turn}>{text}</g>" if chart.slanted else text)
    body += (_text(str(row + 1), at(row * 1j - 1.2), 12, _INK) for row in range(chart.nights))
    body += (dot(cell, 1.3, f'fill="{_DOOR}"') for cell in chart.empty)
    body += (dot(cell, 8.5, f'fill="{_SHADE}"') for cell in chart.possible)
    route = " ".join(f"{at(cell).real:.1f},{at(cell).imag:.1f}" for cell in chart.route)
    body.append(route and f'<polyline points="{route}" fill="none" stroke="{_ACCENT}" {_ROUTE}/>')
    body += (dot(cell, 4, f'fill="{_ACCENT}"') for cell in chart.route)
    body += (
        dot(cell, 9.5, f'fill="none" stroke="{_INK}" stroke-width="2"') for cell in chart.looks
    )
    summary = f"{counted(len(chart.names), 'room')}, {counted(chart.nights, 'night')}."
    return _document(summary, width, round(origin.imag + size.imag), body, chart.caption)


def is_our_svg(text: str) -> bool:
    return text.startswith(_START) and _LOOK in text[:300] and text.endswith("\n</svg>\n")


def _caption_width(caption: tuple[str, ...]) -> float:
    return 1.1 * _LETTER * max(map(len, caption), default=0) + 24


def _document(
    summary: str, width: int, floor: int, body: list[str], caption: tuple[str, ...]
) -> str:
    height = floor + (_LINE * len(caption) + 14 if caption else 0)
    lines = [
        f'{_START} viewBox="0 0 {width} {height}" width="{width}" height="{height}" {_LOOK}>',
        f"<title>{escape(' '.join([summary, *caption]))}</title>",
        f'<rect width="{width}" height="{height}" rx="8" fill="{_PAPER}"/>',
        *body,
        *(
            _text(line, complex(width / 2, floor + _LINE * (row + 0.5)), 13, _INK)
            for row, line in enumerate(caption)
        ),
        "</svg>",
    ]
    return "\n".join(filter(None, lines)) + "\n"


@notebook_picture.register(Result)
@notebook_picture.register(nx.Graph)
def notebook_svg(subject: Graph | Result) -> str | None:
    """None when the graph is too large, which makes a notebook fall back to text."""
    graph = subject.graph if isinstance(subject, Result) else subject
    return svg(subject) if can_draw(graph) else None


def _door_space(drawing: Picture) -> float:
    """The scale at which a door shows on both sides of its time, and beside the way back."""
    return max((110 if door.bowed else 80 for door in drawing.doors if door.time), default=0)


def _bend(a: complex, b: complex, *, bowed: bool) -> complex:
    return (a + b) / 2 - (_BOW * (b - a) / abs(b - a) * 1j if bowed and a != b else 0)


def _doors(drawing: Picture, points: list[complex]) -> Iterator[str]:
    plain_width = 1.5 if len(drawing.doors) <= 5 * len(points) else 0.25
    times = []
    for door in drawing.doors:
        a, b = points[door.a], points[door.b]
        colour, width = (_ACCENT, 4) if door.lit else (_DOOR, plain_width)
        stroke = f'fill="none" stroke="{colour}" stroke-width="{width}"'
        if door.a == door.b:
            ring = a + _LOOP
            yield f'<circle cx="{ring.real:.1f}" cy="{ring.imag:.1f}" r="10" {stroke}/>'
        else:
            middle = bend = _bend(a, b, bowed=door.bowed)
            way, end = "L", b
            if door.bowed:
                # Short of the middle, where two diagonals would put their times together.
                way, middle = f"Q{bend.real:.1f} {bend.imag:.1f} ", (4 * a + 4 * bend + b) / 9
            if door.one_way and a != b:
                heading = (b - bend) / abs(b - bend)
                end -= heading * (_RADIUS + 8)  # Or a thick line would blunt the arrow.
                yield _arrowhead(b, heading, 1.4 if door.lit else 1, colour)
            line = f"M{a.real:.1f} {a.imag:.1f}{way}{end.real:.1f} {end.imag:.1f}"
            yield f'<path d="{line}" {stroke}/>'
            if door.time:
                times.append(_time(door.time, middle))
    yield from times


def _time(text: str, at: complex) -> str:
    """On a patch of paper: a door that showed above the point would make 4.5 look like 4:5."""
    width = _LETTER * len(text) + 6
    box = f'x="{at.real - width / 2:.1f}" y="{at.imag - 8:.1f}" width="{width:.1f}" height="16"'
    return f'<rect {box} rx="4" fill="{_PAPER}"/>{_text(text, at, 12, _INK)}'


def _arrowhead(room: complex, heading: complex, size: float, colour: str) -> str:
    tip = room - heading * (_RADIUS + 1)
    corners = (tip - heading * size * back for back in (0, 10 + 4.5j, 10 - 4.5j))
    points = " ".join(f"{corner.real:.1f},{corner.imag:.1f}" for corner in corners)
    return f'<polygon points="{points}" fill="{colour}"/>'


def _rooms(drawing: Picture, points: list[complex]) -> Iterator[str]:
    for room, at in zip(drawing.rooms, points, strict=True):
        fill, ink = (_ACCENT, _PAPER) if room.lit else (_PAPER, _INK)
        yield (
            f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{_RADIUS}" fill="{fill}" '
            f'stroke="{_INK}" stroke-width="1.5"><title>{escape(room.name)}</title></circle>'
        )
        yield _text(room.inside, at, 14, ink)


def _labels(drawing: Picture, points: list[complex], gap: float) -> Iterator[_Label]:
    """What stands above and below each room, moved to one side if that clears its doors."""
    ways: list[list[complex]] = [[] for _ in points]
    for door in drawing.doors:
        if door.a == door.b and door.time:
            yield door.time, points[door.a] + _LOOP + 13 + len(door.time) * _LETTER / 2, _INK
        bend = _bend(points[door.a], points[door.b], bowed=door.bowed)
        for end in door.a, door.b:
            way = bend - points[end] or _LOOP
            ways[end].append(way / abs(way))
    for room, at, out in zip(drawing.rooms, points, ways, strict=True):
        for text, side, colour in (room.above, -1, _ACCENT), (room.below, 1, _INK):
            # One that would then reach the next room stays where it is.
            dodged = out[:_MOST_DOORS_DODGED] if len(text) * _LETTER + 2 * _RADIUS < gap else []
            if text:
                yield text, at + _clearest(len(text) * _LETTER / 2, side, dodged), colour


def _clearest(half_width: float, side: int, ways: list[complex]) -> complex:
    def doors_hidden(spot: complex) -> int:
        gaps = (way * far - spot for way in ways for far in (20, 28, 36, 48))
        return sum(abs(gap.real) < half_width + 3 and abs(gap.imag) < 9 for gap in gaps)

    aside = (complex(x * (half_width + _RADIUS - 2), side * (_RADIUS + 2)) for x in (-1, 1))
    return min(side * (_RADIUS + 10) * 1j, *aside, key=doors_hidden)


def _text(text: str, at: complex, size: int, colour: str, *, halo: bool = False) -> str:
    if not text:
        return ""
    start = f'<text x="{at.real:.1f}" y="{at.imag + 0.35 * size:.1f}" font-size="{size}"'
    behind = f' stroke="{_PAPER}" stroke-width="5" stroke-linejoin="round" paint-order="stroke"'
    return f'{start} fill="{colour}"{behind if halo else ""}>{escape(text)}</text>'
