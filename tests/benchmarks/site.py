"""The practice site in Chromium, from a server on this machine."""

import gzip
import random
import statistics
import time

from tests.benchmarks.classes import samples
from tests.benchmarks.measuring import measure, show
from tests.support import GRADER, chromium

_COMPRESSED_BY_HOSTS = (".js", ".wasm", ".html", ".css", ".json")
# In the page, since the test driver's own round trips would take a tenth of a second.
_TIMED_CHECK = """() => new Promise((done) => {
  const began = performance.now(), stop = document.getElementById("stop");
  document.getElementById("check").click();
  new MutationObserver(() => done(performance.now() - began)).observe(stop, { attributes: true });
})"""


def site(bench):
    from playwright.sync_api import sync_playwright

    from tests.sites import served, write

    measure(*GRADER, "release", bench.folder / "with-site", "--site")
    folder, rng = bench.folder / "with-site" / "site", random.Random(bench.seed)
    _show_the_size([path for path in folder.rglob("*") if path.is_file()])
    with served(folder) as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page()

        def seconds_for(name, kind):
            page.goto(f"{address}#/{name}")
            page.wait_for_selector(f'nav a[data-id="{name}"][aria-current]')
            write(page, rng.choice(getattr(samples(bench.course, name), kind)))
            seconds = page.evaluate(_TIMED_CHECK) / 1000
            assert page.locator("#result .card").count() == 1, name
            assert kind == "wrong" or page.locator("#result .passed").count() == 1, name
            return seconds

        for visit in ("first", "later"):
            page.goto("about:blank")
            began = time.perf_counter()
            seconds_for("one_se_rule", "right")
            show(f"a {visit} visit, to its first verdict", f"{time.perf_counter() - began:.1f} s")
            page.wait_for_selector("#offline:not(:empty)")
        for kind in ("right", "wrong"):
            times = [seconds_for(exercise.id, kind) for exercise in bench.course.select()]
            quick = f"{sum(seconds < 0.5 for seconds in times)} of {len(times)} under 0.5 s"
            remark = f"slowest {max(times):.1f} s, {quick}"
            show(f"a later {kind} answer, median", f"{statistics.median(times):.2f} s", remark)


def _show_the_size(files):
    sent = [
        len(gzip.compress(p.read_bytes())) if p.suffix in _COMPRESSED_BY_HOSTS else p.stat().st_size
        for p in files
    ]
    stored = sum(path.stat().st_size for path in files)
    show("size", f"{stored / 1e6:.0f} MB", f"{sum(sent) / 1e6:.0f} MB from a host that compresses")
