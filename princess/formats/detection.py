"""From a text to one reading, or to a question whose every choice has been tried."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice, takewhile

import networkx as nx

from princess.errors import Choice, GraphError, InputError, ReadError
from princess.formats.catalogue import BY_NAME, EDGES, STANDARD, TYPED, WORDS, Format, declared
from princess.formats.contents import contents_of
from princess.formats.draft import ONE_WAY, Draft
from princess.formats.options import Options
from princess.formats.text.cells import fields
from princess.formats.text.faults import TooLarge, choice, cited
from princess.formats.text.source import NO_ROOMS, Line, Several, Source
from princess.formats.text.vocabulary import CAPTIONS, key
from princess.formats.typed import links, literal
from princess.formats.typed.columns import kind
from princess.graphs.index import Graph
from princess.graphs.named import named
from princess.wording import counted, listed

_MOST_TITLES, _MOST_CHOICES = 8, 4
_WORD = re.compile(r"[^\W\d_]{3,}|[^\W\d_\0-\u2fff]{2,}")


@dataclass(frozen=True)
class Reading:
    """A graph, and how it was read.

    Attributes:
        graph: The rooms and doors, with `probability` and `weight` where the text gave them.
        format: The key in `FORMATS` that reads this text in this way.
        notes: What was skipped, and what may surprise, in sentences.
    """

    graph: Graph
    format: str
    notes: tuple[str, ...] = ()
    details: tuple[str, ...] = field(default=(), repr=False)

    @property
    def summary(self) -> str:
        """What was read, in one line.

        >>> from princess.formats import read
        >>> read("hall-den, loft-attic").summary
        'Read an edge list: 4 rooms and 2 doors, in 2 pieces.'
        """
        graph, is_one_way = self.graph, self.graph.is_directed()
        pieces = nx.number_connected_components(nx.Graph(graph) if is_one_way else graph)
        doors = counted(graph.number_of_edges(), "one-way door" if is_one_way else "door")
        size = f"{counted(len(graph), 'room')} and {doors}"
        size += f", in {pieces:,} pieces" * (pieces > 1)
        return f"Read {BY_NAME[self.format].title}: {'; '.join([size, *self.details])}."


def settled(source: Source, options: Options, suffix: str = "") -> Reading:
    """The reading. An error gains the other readings, and keeps those that work and that differ."""
    try:
        return _read(source, options, suffix)
    except (ReadError, Several) as error:
        if not isinstance(error, TooLarge) and (ours := _our_own(source, options, error)):
            return ours
        if type(error) is ReadError:
            error.choices = _choices(source, options, error)
        raise


def _our_own(source: Source, options: Options, error: Exception) -> Reading | None:
    """A text that is just what we write is not asked about, though it has arrows or no heading."""
    first, *rest = [line.split(" ") for line in source.head.splitlines()] or [[""]]
    is_used = not first[2:] and any(name in row[:2] for name in first for row in rest)
    alone, ends = {r[0] for r in rest if not r[1:]}, {n for r in rest if r[1:] for n in r[:2]}
    is_list = len({*map(kind, {*first[:2], *alone, *ends})}) == 1
    # Among words, a number may be a count, unless a word too stands alone to keep its place.
    is_list |= is_used and "words" in map(kind, alone & ends)
    is_list &= bool(is_used or alone) and options.format is None
    has_arrows = ONE_WAY in getattr(error, "choices", ())
    format = (has_arrows and _marked(source, STANDARD)) or EDGES
    if has_arrows and format is EDGES and "->" in first:  # We list the rooms before any arrow.
        return None
    options = replace(options, format=format.name, doors="one-way" if has_arrows else options.doors)
    with suppress(ReadError):
        if format.write and (has_arrows or is_list) and not (options.skip or options.columns):
            graph = (reading := _as(format, source, options)).graph
            text = format.write(contents_of(graph))
            is_ours = source.text in (text, text.removeprefix("# format: edges\n" * is_list))
            return reading if is_ours and graph.edges else None
    return None


def _choices(source: Source, options: Options, error: ReadError) -> tuple[Choice, ...]:
    """The reader's own choices, then other formats, then a title, if the fault is in a line."""
    offers, seen, skips = list(error.choices), list[Graph](), []
    if ONE_WAY in offers:  # It is asked last, of doors already read, so both answers work.
        return error.choices
    is_apart = any(offer.options.keys() & {"doors", "time", "chances"} for offer in offers)
    if error.line and not is_apart and source.lines:
        if not _marked(source, (*STANDARD, BY_NAME["sophie"])):
            rivals = (EDGES, *TYPED[1 : None if source.lines[0].text.isupper() else -1])
            is_table = options.format is None and _marked(source, (BY_NAME["table"],))
            offers += [choice(f.title.capitalize(), format=f.name) for f in rivals if not is_table]
        if options.skip is None and source.lines[0].number == error.line:
            first, *more = source.lines[:_MOST_TITLES]
            more = [*takewhile(lambda line: _WORD.search(line.text), more)]
            skips = [choice(f"Skip {cited(first.text)}", skip=first.number)]
            skips += [choice(f"Skip {cited(text)} and all above it", skip=n) for n, text in more]
    found = [offer for offer in offers if _works(source, options, offer, seen)][:_MOST_CHOICES]
    return (*found, *islice((s for s in skips if _works(source, options, s, seen)), 1))


def _works(source: Source, options: Options, offer: Choice, seen: list[Graph]) -> bool:
    """Whether a choice gives a graph not yet seen, perhaps after another question."""
    changed = replace(options, **offer.options)  # type: ignore[arg-type]
    try:
        seen.append(_read(source, changed).graph)
    except (InputError, Several) as error:
        further = error.choices[:1] if isinstance(error, InputError) else ()
        further = tuple(c for c in further if {*c.options} <= {"doors", "skip"} - {*changed.given})
        return any(_works(source, changed, then, seen) for then in further)
    return not any(nx.utils.graphs_equal(seen[-1], other) for other in seen[:-1])


def _read(source: Source, options: Options, suffix: str = "") -> Reading:
    source = source.after(options.skip) if options.skip else source
    if options.format is None:
        by_suffix = next((f for f in BY_NAME.values() if suffix in f.suffixes.split()), None)
        format = declared(source) or (by_suffix and (_marked(source, STANDARD) or by_suffix))
        options = replace(options, format=format.name if format else None)
    formats = (BY_NAME["table"],) if options.columns else (*STANDARD, *WORDS, *TYPED)
    formats = (BY_NAME[options.format],) if options.format else formats
    if format := _marked(source, formats):
        return _as(format, source, options)
    usual = BY_NAME[options.format or "edges"]
    try:
        return _as(usual, source, options)
    except ReadError as error:
        fault = error
    titles = list(_titles(source)) if options.skip is None and type(fault) is ReadError else []
    for count, title in enumerate(titles, 1):
        format = _marked(body := source.after(title.number), formats)
        is_counted = format not in (None, EDGES, BY_NAME["neighbours"], *WORDS)
        try:
            if is_counted or all(_is_caption(title.text, body) for title in titles[:count]):
                return _as(format or usual, body, options, *titles[:count])
        except ReadError as error:  # It is the fault to report, unless it doubts another line.
            fault = fault if any("skip" in c.options for c in error.choices) else error
    raise fault


def _marked(source: Source, among: tuple[Format, ...]) -> Format | None:
    return next((f for f in among if (f in STANDARD or source.lines) and f.signature(source)), None)


def _titles(source: Source) -> Iterator[Line]:
    """The first lines, while they are words that no link joins and that the rest does not use."""
    lines = source.lines[:1000]
    for at, line in enumerate(lines[:-1][:_MOST_TITLES]):
        below = {cell for other in lines[at + 1 :] for cell in fields(other.text)}
        is_phrase = line.text.rstrip("\t ,;").endswith(":") or len(line.text.split()) > 4
        is_data = below.intersection(fields(line.text)[:2]) or links.LINK.search(line.text)
        if (is_data and not is_phrase) or line.text.count('"') % 2 or not _WORD.search(line.text):
            return
        yield line


def _is_caption(text: str, body: Source) -> bool:
    """Above a list that nothing counts, a title must also be unlike an entry with a slip in it."""
    said, used = text.strip("\t ,;").split(), {*_WORD.findall(body.head)}
    fewest = 2 if re.match(r"\w+:", body.lines[0].text) else 5 if used else 3
    is_prose = len(said) >= fewest and used.isdisjoint(said) and not re.search("[-–:>]", text)
    return is_prose or said[-1].endswith(":") or CAPTIONS.issuperset(map(key, said))


def _as(format: Format, source: Source, options: Options, *titles: Line) -> Reading:
    draft = Draft(options)
    if not source.text.strip() or (format not in STANDARD and not source.lines):
        raise ReadError(NO_ROOMS)
    if options.columns and format in (*STANDARD, *WORDS) and format.name not in ("json", "python"):
        raise ReadError(f"{format.title} takes no “columns”; remove that")
    # These three also say what a list of lists is.
    is_literal = options.format in ("edges", "neighbours", "matrix") and literal.signature(source)
    if format.read is not None:
        (literal.read if is_literal else format.read)(source, draft)
    graph = _named(source.lines, draft) if format.read is None else draft.finish()
    if options.round == "down" and "rounded" not in "".join(draft.details):
        draft.notes.append("Nothing was rounded down: only distances between points are.")
    if options.doors == "one-way" and all(way == "both" for _, _, way, _ in draft.doors):
        draft.notes.append("This graph says that its doors work both ways, so none is one-way.")
    comments = {*source.comments}.difference(door[3] for door in draft.doors if source.comments)
    skipped = dict.fromkeys(comments, "comment") | draft.skipped | {t[0]: "title" for t in titles}
    for what in sorted({*skipped.values()}):
        lines = sorted(line for line in skipped if skipped[line] == what)
        draft.notes.append(f"Skipped line{'s' * bool(lines[1:])} {listed(lines, 6)} ({what}).")
    return Reading(graph, format.name, tuple(draft.notes), tuple(draft.details))


def _named(lines: list[Line], draft: Draft) -> Graph:
    odd = draft.options.given.keys() & {"time", "probability", "columns", "chances"}
    if lines[1:] or odd:
        raise ReadError(f"a named graph takes no {cited(min(odd or ['second line']))}; remove that")
    try:
        return named(lines[0].text).to_directed() if draft.is_one_way else named(lines[0].text)
    except GraphError as error:
        raise ReadError(error.message) from None
