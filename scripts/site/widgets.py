"""Figures. A page leaves a holder for each; then Node runs once, to draw and bundle them all."""

import ast
import json
import re
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from html import escape
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from princess.core.version import RELEASE_DATE
from scripts.book.blocks import BookError
from scripts.site.cache import computed
from scripts.toolchain.shell import ROOT

_ASSETS = "assets/widgets"
_CHAPTERS = ("castle", "mansion", "sophie", "chance")
_CALL = re.compile(r"([a-z0-9_-]+/[a-z0-9_-]+)\s*(?:\((.*)\))?", re.DOTALL)
_HOLDER = re.compile(r'<div class="widget" data-call="([^"]*)"></div>')
# What `siteUrl` gives in Node, where the address of the page is not known.
_SITE_ROOT = "%SITE%/"


def frame(kind: str, call: str, options: Mapping[str, str]) -> tuple[str, str]:
    """What goes round the caption of a `figure` block, or stands for a `widget` block."""
    widget, arguments = _parts(call)
    holder = holder_html(widget, _props(widget, arguments), arguments=arguments)
    if kind == "widget":
        return f'<div class="unframed">{holder}', "</div>"
    flags = {"wide": " figure-wide", "answer": " no-print"}
    if unknown := options.keys() - {*flags, "id"}:
        raise BookError(f"the figure {widget} has no option {min(unknown)}")
    classes = "".join(name for flag, name in flags.items() if options.get(flag) == "true")
    folder = widget.partition("/")[0]
    attributes = f' data-puzzle="{folder}"' if folder in _CHAPTERS else ""
    attributes += f' id="{escape(options["id"])}"' if "id" in options else ""
    opening = f'<figure class="figure{classes}"{attributes}>{holder}<figcaption>'
    return opening, "</figcaption></figure>"


def _parts(call: str) -> tuple[str, str]:
    if not (match := _CALL.fullmatch(call.strip())):
        raise BookError(f"a figure is named like castle/corridor(rooms=17), not {call!r}")
    if not (ROOT / f"docs/_widgets/{match[1]}.tsx").exists():
        raise BookError(f"there is no docs/_widgets/{match[1]}.tsx")
    return match[1], match[2] or ""


def _props(widget: str, arguments: str) -> Any:
    """What the figure's `data` function returns, or its arguments if it has none.

    The cache does not watch the book's pages, so what a figure takes from them is in `from_book`.
    """
    keywords, module = _keywords(arguments), widget.replace("-", "_")
    if not (ROOT / f"docs/_figures/{module}.py").exists():
        return keywords

    figure = partial(import_module, f"_figures.{module.replace('/', '.')}")
    call = f"{widget}({arguments})"
    props = json.loads(
        computed(call, lambda: json.dumps(figure().data(**keywords), allow_nan=False))
    )
    return props | figure().from_book(props) if hasattr(figure(), "from_book") else props


def _keywords(arguments: str) -> dict[str, Any]:
    try:
        call = ast.parse(f"data({arguments})", mode="eval").body
        if not isinstance(call, ast.Call) or call.args:
            raise ValueError("an argument has no name")
        return {str(word.arg): ast.literal_eval(word.value) for word in call.keywords}
    except (SyntaxError, ValueError) as error:
        raise BookError(f"write a figure's arguments as name=literal, not ({arguments})") from error


def holder_html(widget: str, props: Any, *, live: bool = True, arguments: str = "") -> str:
    """Where a widget will be drawn. One that is not `live` is never woken."""
    fields = {"widget": widget, "props": props, "live": live, "arguments": arguments}
    call = json.dumps(fields, separators=(",", ":"))
    return f'<div class="widget" data-call="{quote(call, safe=":,{}[]")}"></div>'


@dataclass(frozen=True)
class Bundle:
    """The site's one script and one style sheet, and the markup for each holder."""

    script: str
    sheet: str
    markup: dict[str, str]

    def filled(self, html: str, page: Page) -> str:
        root = "../" * page.url.count("/") or "./"
        return _HOLDER.sub(lambda held: self.markup[held[1]].replace(_SITE_ROOT, root), html)


def bundle(files: Files, site: Path) -> Bundle:
    contents = (file.page.content or "" for file in files if file.page)
    calls = {held: json.loads(unquote(held)) for text in contents for held in _HOLDER.findall(text)}
    request = {"outdir": str(site / _ASSETS), "year": RELEASE_DATE[:4], "calls": [*calls.values()]}
    node = subprocess.run(
        ["node", "--enable-source-maps", str(Path(__file__).with_name("bundle.mjs"))],
        input=json.dumps(request),
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
    )
    if node.returncode:
        raise PluginError(f"The widgets did not build.\n{node.stderr}")
    sys.stderr.write(node.stderr)
    reply = json.loads(node.stdout)
    drawn = zip(calls, reply["markup"], strict=True)
    markup = {held: filled_holder(markup, **calls[held]) for held, markup in drawn}
    return Bundle(f"{_ASSETS}/{reply['script']}", f"{_ASSETS}/{reply['sheet']}", markup)


def filled_holder(markup: str, widget: str, props: Any, live: bool, arguments: str) -> str:
    if not live:
        return f'<div class="widget">{markup}</div>'
    # With no "<" left in it, a room's name cannot close the script element.
    data = json.dumps(props, separators=(",", ":")).replace("<", "\\u003c")
    return (
        f'<div class="widget" data-widget="{escape(widget)}" '
        f'data-arguments="{escape(arguments[:100])}">{markup}</div>'
        f'<script type="application/json">{data}</script>'
    )
