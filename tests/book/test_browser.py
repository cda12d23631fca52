"""The recorded book, built and read in a browser that has no network."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not (CHROMIUM or os.environ.get("CI")), reason="needs Chromium")

INSPECT = """() => {
  const article = document.querySelector("article"), prose = article.cloneNode(true);
  prose.querySelectorAll("pre, code, script, style").forEach((element) => element.remove());
  const all = (selector) => [...article.querySelectorAll(selector)];
  return {
    images: all("img").filter((i) => !i.naturalWidth || i.alt.length < 20).map((i) => i.src),
    maths: all(".math").map((m) => m.querySelector("svg")?.getBoundingClientRect().height ?? 0)
      .filter((height) => height < 4 || height > 90),
    markup: prose.textContent.match(/\\$[^$]+\\$|\\\\[a-z]{3,}|\\{[{%]|\\bnan\\b/g) ?? [],
    overflow: document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [],
  };
}"""


@pytest.fixture(scope="module")
def site(command, tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    done = command("book", "--out", folder, EMOTION_DATA_DIR=folder / "no-data")
    assert done.returncode == 0, done.stderr
    return folder / "html"


@pytest.fixture
def page():
    problems = []

    def local_only(route):
        if route.request.url.startswith("file:"):
            return route.continue_()
        route.abort()

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(offline=True)
        page.route("**/*", local_only)
        page.on("requestfailed", lambda request: problems.append(request.url))
        page.on("pageerror", lambda error: problems.append(str(error)))
        yield page
        browser.close()
    assert not problems


def test_every_page_is_whole_at_phone_width(site, page):
    page.set_viewport_size({"width": 390, "height": 800})
    paths = [
        path for folder in ("book", "notebooks", "docs") for path in site.glob(f"{folder}/*.html")
    ]
    assert len(paths) > 25
    links, anchors = set(), set()
    for path in paths:
        page.goto(path.as_uri())
        assert not any((faults := page.evaluate(INSPECT)).values()), (path.name, faults)
        links.update(page.evaluate("[...document.links].map((link) => link.href)"))
        ids = page.evaluate("[...document.querySelectorAll('[id]')].map((element) => element.id)")
        anchors.update((path, name) for name in ids)
    for link in map(urlsplit, links):
        target = Path(url2pathname(link.path))
        assert link.scheme != "file" or target.is_file(), link
        assert link.scheme != "file" or not link.fragment or (target, link.fragment) in anchors, (
            link
        )


def test_the_interactive_map(site, page):
    path = site / "notebooks" / "explorer.html"
    assert path.stat().st_size < 3e6
    page.goto(path.as_uri())
    expect(page.locator("#explorer .point")).to_have_count(28)

    def mark(name):
        return page.locator(f'#explorer [data-name="{name}"] text').first

    mark("joy").hover()
    expect(page.locator("#explorer-hover")).to_contain_text("joy: PC1")
    before = mark("joy").get_attribute("x")
    page.select_option("#explorer-x", "PC3")
    assert mark("joy").get_attribute("x") != before
    page.select_option("#explorer-x", "PC1")
    across = {}
    for word in ("Delightful", "dreadful"):
        page.fill("#explorer-search", word)
        across[word] = mark(word.lower()).bounding_box()["x"] - mark("neutral").bounding_box()["x"]
    assert across["dreadful"] < 0 < across["Delightful"]
    page.fill("#explorer-search", "<b>qqq</b>")
    expect(page.locator("#explorer-answer")).to_contain_text("<b>qqq</b>” is not in the vocabulary")
