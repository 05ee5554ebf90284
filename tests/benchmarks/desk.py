"""The real `grader review` on a large class: opening pages and saving decisions."""

import statistics
import time

from bs4 import BeautifulSoup

from tests.benchmarks.classes import write_class
from tests.benchmarks.measuring import measure, show
from tests.classroom.review.reviewing import send, served, why
from tests.support import GRADER

_TIMES = 20


def _graded_class(bench):
    ids = ["gini", "cv_error", "one_se_rule"]
    folder = write_class(bench.course, ids, bench.folder / "desk", 10 * bench.students, bench.seed)
    for home in folder.iterdir():
        text = why(f"잡음까지 맞추기 때문입니다. {home.name}", "cv_error")
        (home / "why.py").write_text(text, encoding="utf-8")
    policy, out = bench.folder / "desk.toml", bench.folder / "desk-out"
    policy.write_text(f"exercises = {ids}\n[written]\ncv_error = 5", encoding="utf-8")
    measure(*GRADER, "grade", folder, "--out", out, "--policy", policy)
    return out


def _time(name, requests):
    seconds = []
    for request in requests:
        began = time.perf_counter()
        assert send(*request)[0] in (200, 303)
        seconds.append(1000 * (time.perf_counter() - began))
    show(name, f"{statistics.median(seconds):.0f} ms", f"slowest {max(seconds):.0f} ms")


def _page(link, address):
    return BeautifulSoup(send(link, address)[1], "html.parser")


def _filled(link, address, selector, **typed):
    form = _page(link, address).select_one(selector)
    fields = [(f["name"], f["value"]) for f in form.select("input") if f["name"] not in typed]
    return link, form["action"], fields + list(typed.items())


def _marks(link):
    address = send(link, "written/cv_error")[2]
    for _ in range(_TIMES):
        yield _filled(link, address, "#mark", comment="좋습니다")
        address = _page(link, address).select("[data-then]")[-1]["href"]


def time_the_desk(link):
    students = [a["href"] for a in _page(link, "students").select("#students a")[:_TIMES]]
    groups = [a["href"] for a in _page(link, "groups").select("#groups a")[:5]]
    score = {"score": 5, "reason": "부분 점수"}
    form = "form[data-exercise=gini]"
    _time("saving a score", [_filled(link, own, form, **score) for own in students])
    _time("saving a mark", list(_marks(link)))
    _time("scoring a large group", [_filled(link, own, "main form", **score) for own in groups])
    # The decisions above are being applied meanwhile, as they would be.
    _time("a student's page", [(link, own) for own in students])
    _time("a group's page", [(link, own) for own in groups])
    _time("a written answer's page", [(link, send(link, "written/cv_error")[2])] * _TIMES)
    for address in ("", "students", "students?q=2027", "groups", "history"):
        _time(f"/{address}", [(link, address)] * _TIMES)


def desk(bench):
    out = _graded_class(bench)
    began = time.perf_counter()
    with served(out) as (_, link):
        show(f"starting, {10 * bench.students} students", f"{time.perf_counter() - began:.1f} s")
        time_the_desk(link)
