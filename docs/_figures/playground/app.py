"""The gallery, and the opening example with its answer."""

import re
from pathlib import Path

from princess import __version__, formats
from princess.bridge import graphs, puzzles
from princess.core.records import Json
from princess.puzzles import PUZZLES
from scripts.book.statements import read_book

OPENING = "binary-tree:3"
GALLERY = {
    "path:17": "Seventeen rooms",
    "haunted": "Haunted mansion",
    "flat": "Sophie’s flat",
    "binary-tree:4": "Binary tree",
    "mario": "Mario",
    "threesy": "Threesy",
    "star:5": "Star",
    "cycle:6": "Ring",
    "grid:4x4": "Grid",
    "hypercube:3": "Cube",
    "petersen": "Petersen",
    "heawood": "Heawood",
    "dodecahedron": "Dodecahedron",
    "robertson": "Robertson",
}


def data() -> Json:
    return {
        "version": __version__,
        "formats": dict(formats.FORMATS),
        "writable": formats.WRITABLE,
        **examples(),
        "answer": puzzles.solve(next(iter(PUZZLES)), OPENING),
    }


def examples() -> Json:
    gallery = [_example(name, title) for name, title in GALLERY.items()]
    return {"opening": _example(OPENING, "Small tree"), "gallery": gallery}


def from_book(_: Json) -> Json:
    """The book's title for each tag that "Why?" cites. One that it lacks stops the build."""
    statements = read_book().statements
    files = sorted(Path(__file__).parents[2].glob("_widgets/playground/puzzles/*/reasons.ts"))
    sources = "".join(file.read_text(encoding="utf-8") for file in files)
    tags = re.findall(r'"([0-9A-Z]{4})"', sources)
    return {"titles": {tag: statements[tag].title for tag in tags}}


def _example(name: str, title: str) -> Json:
    return {"name": name, "title": title, "drawing": graphs.arrange(name)}
