"""How long the web page takes, from a user's action until the result shows, on small and large inputs.

python -m benchmarks.page
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

import surebrief
from benchmarks.formats import WRITERS
from benchmarks.generated import QUERY, articles
from benchmarks.measuring import machine, table
from surebrief.rendering import render_html, render_markdown
from tests.app.web.browsing import choose, chromium, go, press, sign_in
from tests.support.service import embedded_service

SIZES = (12_000, 200_000, 2_000_000)  # words; the last nearly fills a request
BRIEF_SENTENCES = (10, 100, 1_000)
RUNS = 3
_PATIENCE_MS = 120_000
# Timed inside the page: from the click or change that comes next, to the frame after the selector matches anew.
_STOPWATCH = """selector => {
    const old = new Set(document.querySelectorAll(selector));
    let start = null;
    for (const type of ["click", "input", "change"]) {
        addEventListener(type, () => (start = performance.now()), {capture: true, once: true});
    }
    window.elapsed = new Promise(resolve => {
        const check = () => [...document.querySelectorAll(selector)].some(each => !old.has(each))
            ? setTimeout(() => resolve(performance.now() - start)) : requestAnimationFrame(check);
        check();
    });
}"""


def until(page: Page, selector: str, action: Callable[[], object]) -> float:
    page.evaluate(_STOPWATCH, selector)
    action()
    page.wait_for_selector(selector, timeout=_PATIENCE_MS)
    return page.evaluate("window.elapsed")


def one_visit(page: Page, key: str, file: Path) -> list[float]:
    # The page would restore the last visit's work.
    press(page, "Sign out")
    page.get_by_label("Key").wait_for()
    sign_in(page, key)
    page.get_by_label("Question").wait_for()
    times = [until(page, ".articles .ready", lambda: choose(page, file))]
    page.get_by_label("Question").fill(QUERY)
    times.append(until(page, ".sb-claim", lambda: press(page, "Get the brief")))
    times.append(until(page, "dialog [aria-current]", page.locator(".sb-sentence a").first.click))
    press(page, "Close")
    go(page, "Compare")
    page.get_by_text("Mean certainty").nth(1).wait_for(timeout=_PATIENCE_MS)
    times.append(until(page, ".changes", lambda: page.get_by_role("slider").first.press("End")))
    return times


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        work(*arguments)
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def page_times(folder: Path) -> str:
    rows = []
    with embedded_service(folder) as service, chromium() as browser:
        page = browser.new_page()
        page.goto(service.url)
        key = service.add_tenant("benchmark")
        sign_in(page, key)
        for words in SIZES:
            documents, file = list(articles(words)), folder / "articles.jsonl"
            file.write_bytes(WRITERS[".jsonl"](documents))
            visits = [one_visit(page, key, file) for _ in range(RUNS)]
            times = [*map(statistics.median, zip(*visits, strict=True))]
            times.append(milliseconds(surebrief.summarize, documents, QUERY))
            rows.append([f"{words:,}", *(f"{each:,.0f}" for each in times)])
    return table(["Words", "Read the file", "Get the brief", "Open an article", "Move the weight", "Library"], rows)


def rendering_times() -> str:
    documents, rows = list(articles(SIZES[1])), []
    for count in BRIEF_SENTENCES:
        summary = surebrief.summarize(documents, sentences=count, recipe="ctsum")
        times = [milliseconds(render, summary) for render in (render_html, render_markdown)]
        rows.append([f"{count:,}", *(f"{each:,.1f}" for each in times), f"{len(render_html(summary)) / 1000:,.0f}"])
    return table(["Sentences", "HTML", "Markdown", "HTML size, kB"], rows)


def main() -> None:
    print(f"{machine()}. Milliseconds, median of {RUNS}.\n")
    with tempfile.TemporaryDirectory() as folder:
        print(page_times(Path(folder)))
    print(rendering_times())


if __name__ == "__main__":
    main()
