"""The real server: whom it lets in, and what survives beside it."""

import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psutil
import pytest
from bs4 import BeautifulSoup

from tests.classroom.downloads import PARTLY_RIGHT
from tests.classroom.review.reviewing import send, served
from tests.support import linux_only, run, write_files

pytestmark = [linux_only, pytest.mark.slow]

NAMES = [f"s{number}" for number in range(8)]


def score_form(link, name):
    form = BeautifulSoup(send(link, f"student?label={name}")[1], "html.parser").select_one(
        "form[data-exercise=one_se_rule]"
    )
    fields = {field["name"]: field["value"] for field in form.select("input")}
    return fields | {"score": 7, "reason": "부분 점수"}


@pytest.fixture
def out(desk):
    write_files(desk.folder / "class", {f"{n}/hw.py": f"{PARTLY_RIGHT}# {n}" for n in NAMES})
    desk.grade()
    return desk.out


def test_only_the_link_from_its_own_page_gets_in(desk, out):
    with served(out) as (process, link):
        sockets = psutil.Process(process.pid).net_connections("inet")
        assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
        form = score_form(link, "s0")
        for address in ("/", "/wrong/", "/static/desk.js", urlsplit(link).path[:-2] + "/"):
            assert send(link, address)[0] == 403
        assert send(link, Host="sample.invalid")[0] == 403
        for origin in ("http://sample.invalid", "http://127.0.0.1:1", "null", None):
            assert send(link, "student", form, Origin=origin)[0] == 403
        for address in ("download/results.json", "report/code/..%2f..%2findex.html", "static/../x"):
            assert send(link, address)[0] == 404
        assert not (out / "decisions").exists()
        assert send(link, "student", form)[0] == 303
    assert process.returncode == 0 and desk.grades["s0"] == 7


def test_kill_9_loses_no_decision_and_leaves_no_process(desk, out):
    with served(out) as (process, link):
        children = psutil.Process(process.pid).children(recursive=True)
        for name in NAMES:
            assert send(link, "student", score_form(link, name))[0] == 303
        process.kill()
    for _ in range(300):
        if not any(c.is_running() and c.status() != psutil.STATUS_ZOMBIE for c in children):
            break
        time.sleep(0.1)
    else:
        pytest.fail("a process outlived the desk")
    with served(out):
        assert desk.grades == dict.fromkeys(NAMES, 7)


def test_a_grade_beside_it_loses_no_decision(desk, out):
    write_files(desk.folder / "class", {"late/hw.py": PARTLY_RIGHT})
    with served(out) as (_, link), ThreadPoolExecutor() as pool:
        grading = pool.submit(run, "grade", "class", "--out", "out", cwd=desk.folder)
        for name in NAMES:
            assert send(link, "student", score_form(link, name))[0] == 303
            time.sleep(0.15)
        assert grading.result().returncode == 0
    assert desk.grades == dict.fromkeys(NAMES, 7) | {"late": 4}


def test_a_folder_that_was_never_graded_is_refused(tmp_path):
    done = run("review", tmp_path, "--no-browser")
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert list(tmp_path.iterdir()) == []
