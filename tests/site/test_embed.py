"""A board in someone else's page: a frame from another origin, with no storage."""

import re
from html import escape

import pytest
from playwright.sync_api import expect

from princess.puzzles import PUZZLES
from scripts.toolchain.server import serving

DRAWN = (
    "format=json&graph=%7B%22rooms%22:%5B%22a%22,%22b%22,%22c%22%5D,%22doors%22:"
    "%5B%5B%22a%22,%22b%22%5D,%5B%22b%22,%22c%22%5D%5D%7D&positions=0,0;1,0;2,0"
)
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
OVERFLOW = """({ ownerDocument: { documentElement: all } }) =>
  [all.scrollWidth - all.clientWidth, all.scrollHeight - all.clientHeight]"""


@pytest.fixture
def blog(visit, site_url, tmp_path):
    """Opens another origin's page that holds this HTML, or a frame with this fragment."""
    with serving(tmp_path, "/") as origin:

        def blog(html, **options):
            if not html.startswith("<"):
                source = escape(f"{site_url}embed/#{html}")
                html = f'<iframe src="{source}" width="320" height="520" style="border:0"></iframe>'
            (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{html}', "utf-8")
            page = visit(allow=re.escape(f"request outside the site: {origin}"), **options)
            page.fetched = []
            page.context.on("request", lambda request: page.fetched.append(request.url))
            page.add_init_script(NO_STORAGE)
            page.goto(origin)
            return page, page.frame_locator("iframe")

        yield blog


def room(frame, name):
    return frame.locator(f'.board-picture:visible [data-room="{name}"]').first


def has_python(page):
    return any("/runtime/" in url for url in page.fetched)


def test_a_drawn_castle_is_won_with_no_python_and_the_link_back_holds_the_game(blog, site_url):
    page, frame = blog(f"puzzle=castle&{DRAWN}")
    for _ in range(2):
        room(frame, "b").click()
    expect(frame.locator(".game")).to_have_attribute("data-outcome", "caught")
    back = frame.get_by_role("link").get_attribute("href")
    assert back.startswith(f"{site_url}playground/#")
    assert back.endswith("moves=b;b")
    assert not has_python(page)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_every_board_fits_its_frame_and_waits_to_be_played(blog, puzzle):
    page, frame = blog(f"puzzle={puzzle}&graph=petersen", dark=True)
    expect(room(frame, "1")).to_be_visible()
    assert frame.locator("body").evaluate(OVERFLOW) == [0, 0]
    expect(frame.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.emulate_media(color_scheme="light")
    expect(frame.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    assert not has_python(page)


def test_a_graph_that_needs_reading_is_read_on_play_and_the_ghost_answers(blog):
    page, frame = blog("puzzle=mansion&graph=a-b,b-c,c-d")
    play = frame.get_by_role("button", name="Play")
    expect(play).to_be_visible()
    assert not has_python(page)
    play.click()
    room(frame, "a").click()
    expect(frame.get_by_role("link")).to_have_attribute("href", re.compile("moves=a;[cd]$"))


def test_a_damaged_link_says_so(blog):
    _, frame = blog("puzzle=chess")
    expect(frame.get_by_role("status")).to_contain_text("This link is damaged")


@pytest.mark.parametrize("path", ["playground/#puzzle=castle&graph=mario", "tag/C03Y/"])
def test_embed_copies_a_frame_that_plays(visit, blog, path):
    page = visit(path, runtime=False)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    if path.startswith("playground"):
        page.get_by_text("link, download, cite").click()
    page.get_by_text("Embed", exact=True).click()
    expect(page.locator("dialog [role=status]")).to_have_text("Copied")
    theirs, frame = blog(page.evaluate("navigator.clipboard.readText()"))
    frame.locator(".board-picture:visible [data-room]").first.click()
    expect(frame.get_by_role("link")).to_have_attribute("href", re.compile("moves="))
    assert not has_python(theirs)


def test_embed_leads_to_the_board_if_its_dialog_cannot_be_fetched(visit):
    page = visit("appendix/castle/", runtime=False, allow="/assets/widgets/")
    page.wait_for_load_state("networkidle")
    page.route("**/assets/widgets/**", lambda route: route.abort())
    page.locator("a[data-embed]").first.dispatch_event("click")
    page.wait_for_url(re.compile("/embed/#"))
