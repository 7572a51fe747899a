"""The site in headless Chromium."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import synthetic
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from test_site import PLAIN, write

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")

PHONE = {"viewport": {"width": 360, "height": 740}}
OVERFLOWS = "document.documentElement.scrollWidth > innerWidth"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    results = tmp_path_factory.mktemp("varied")
    synthetic.varied(results)
    return write(results)


@pytest.fixture
def served(site):
    """The site under a subpath."""
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}"
        server.shutdown()


@contextmanager
def watched(browser, top, **options):
    """A page on which any console message, failed request or outside request is a fault."""
    faults = []
    page = browser.new_page(**options)
    for event in ("console", "pageerror", "requestfailed", "dialog"):
        page.on(event, lambda fault: faults.append(fault))
    page.on("request", lambda sent: sent.url.startswith(top) or faults.append(sent))
    page.on("response", lambda response: response.status < 400 or faults.append(response))
    yield page
    assert not faults
    page.close()


def models(page):
    return page.locator("#models tbody th").all_inner_texts()


@pytest.mark.parametrize(("scheme", "javascript"), [("file", False), ("http", True)])
def test_from_the_leaderboard_to_an_attempt_and_back(browser, site, served, scheme, javascript):
    top = served if scheme == "http" else site.as_uri()
    with watched(browser, top, java_script_enabled=javascript) as page:
        page.goto(f"{top}/index.html")
        assert len(models(page)) == 4
        page.get_by_role("link", name="full manual, up to 2 repairs").click()
        expect(page.locator("#models tbody tr")).to_have_count(3)
        page.get_by_role("link", name="001-sum-lines").click()
        expect(page.locator("#failures")).to_contain_text("of 6 attempts failed")
        page.get_by_role("link", name="no manual, one shot").click()
        expect(page.locator("#failures")).to_contain_text("of 9 attempts failed")
        page.locator("#results a", has_text="wrong output").first.click()
        expect(page.locator(".case")).to_contain_text("3·4·↵")
        page.get_by_role("link", name="001-sum-lines").click()
        page.get_by_role("link", name="Leaderboard", exact=True).click()
        expect(page.locator("[aria-current]")).to_have_text("no manual, one shot")
        page.locator(".score:not(.overall) a").first.click()
        expect(page.locator(".attempts tbody tr")).to_have_count(4)
        page.wait_for_load_state()


def test_sorting_by_keyboard(browser, site):
    with watched(browser, site.as_uri()) as page:
        page.goto((site / "index.html").as_uri())
        board = page.locator("#models")
        board.get_by_label("Sort by Model").press("Enter")
        assert models(page) == sorted(models(page))
        for order, sign in [("descending", -1), ("ascending", 1)]:
            board.get_by_label("Sort by Python").press("Enter")
            expect(board.locator("[aria-sort]")).to_have_attribute("aria-sort", order)
            *rates, missing = board.locator("td:nth-child(5)").evaluate_all(
                "cells => cells.map(cell => cell.dataset.value)"
            )
            assert len(set(rates)) > 1 and missing == ""
            assert rates == sorted(rates, key=lambda rate: sign * float(rate))


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desk", "phone"])
def test_a_failure_shows_its_diagnostic(browser, site, options):
    with watched(browser, site.as_uri(), **options) as page:
        page.goto((site / PLAIN / "tasks/001-sum-lines.html").as_uri())
        cell = page.locator("#results a:has(.tip)").last
        tip = cell.locator(".tip")
        for show in (cell.hover, cell.focus):
            expect(tip).to_be_hidden()
            cell.evaluate("cell => cell.scrollIntoView({block: 'center'})")
            show()
            expect(tip).to_be_in_viewport(ratio=0.99)
            expect(tip).to_contain_text("expected")
            page.mouse.move(0, 0)
        page.keyboard.press("Escape")
        expect(tip).to_be_hidden()


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["light", "dark"]
)
def test_every_kind_of_page_is_accessible(browser, site, options):
    kinds = ["index.html", "methodology.html", "agentlang-*/index.html", "messages/*"]
    kinds += [f"{PLAIN}/tasks/000*", f"{PLAIN}/languages/newt.html"]
    kinds += ["*repairs-2/models/lab-large*/index.html", "agentlang-*/models/old/in-go.html"]
    attempts = sorted(site.glob("attempts/*/*"))
    paths = [next(site.glob(kind)) for kind in kinds]
    paths.append(next(path for path in attempts if "Grade of reply 2" in path.read_text()))
    axe = Axe()
    with watched(browser, site.as_uri(), **options) as page:
        for path in paths:
            page.goto(path.as_uri())
            page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
            assert not page.evaluate(OVERFLOWS), path
            found = axe.run(page, options={"resultTypes": ["violations"], "preload": False})
            assert not found.violations_count, f"{path}\n{found.generate_report()}"


def test_hostile_text_does_nothing(browser, tmp_path):
    synthetic.hostile(tmp_path)
    site = write(tmp_path)
    kinds = ["index.html", "methodology.html", "*/tasks/*", "*/languages/s*", "*/models/s*/*"]
    paths = [path for kind in kinds for path in site.glob(kind)]
    paths.append(next(path for path in site.glob("attempts/*/*") if "Expected" in path.read_text()))
    with watched(browser, site.as_uri(), **PHONE) as page:
        for path in paths:
            page.goto(path.as_uri())
            assert page.title() != "owned" and not page.locator("body script, img").count()
            expect(page.locator("main")).to_contain_text('<script>document.title="owned"</script>')
            assert not page.evaluate(OVERFLOWS), path
