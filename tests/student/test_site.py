"""The practice site, in a real browser, from a host that only serves files."""

import gzip
import json
import shutil
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from grader.core.course import Course
from tests.kits import EXERCISES
from tests.sites import check, served, settled, write
from tests.support import (
    NEIGHBOUR,
    RIGHT,
    ROOT,
    WITHOUT_SQRT_K,
    results_in,
    run,
    starting_with,
)

pytestmark = pytest.mark.slow

MARKUP = '</pre><img src=x onerror="document.title=7">'
WHY = '안 본 행이라서 """그렇습니다"""\\'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    kit = tmp_path_factory.mktemp("site") / "kit"
    done = run("release", kit, "--only", EXERCISES, "--site")
    assert done.returncode == 0, done.stderr
    return kit


@pytest.fixture
def context(browser):
    problems = []
    with browser.new_context() as made:
        made.on("weberror", lambda error: problems.append(error.error))
        made.on("request", lambda r: "//127.0.0.1:" in r.url or problems.append(r.url))
        yield made
    assert problems == []


def opened(context, address, exercise="one_se_rule"):
    page = context.new_page()
    page.goto(f"{address}site/#/{exercise}")
    return page


def go_to(page, title):
    page.get_by_role("link", name=title).first.click()
    expect(page.locator("#statement")).to_be_focused()


def test_from_a_wrong_answer_to_a_graded_zip(folder, context, tmp_path):
    with served(folder) as address:
        page = opened(context, address)
        assert "[강의 데이터로 실행] 버튼으로" in page.inner_text("#statement")
        assert "√k로 나누지 않은" in check(page, WITHOUT_SQRT_K)
        expect(page.locator(".cm-line.faulty")).to_contain_text("threshold = means[best]")
        page.click(".trace summary")
        expect(page.locator(".traced.faulty")).to_contain_text("4.0")
        page.click("#hint")
        expect(page.locator("#hints")).to_contain_text("힌트 1/3")

        assert MARKUP in check(page, starting_with(f"raise ValueError({MARKUP!r})"))
        assert page.locator("img").count() == 0

        loop = starting_with("while 1:\n    try:\n        while 1: pass\n    except: pass")
        assert "시간 초과" in check(page, loop)
        page.reload()
        expect(page.locator(".cm-content")).to_contain_text("except: pass")
        expect(page.locator("#hints")).to_contain_text("힌트 1/3")
        expect(page.locator("#offline")).not_to_be_empty()

    # From here on there is no server.
    page.reload()
    write(page, starting_with("sum(range(10**15))"))
    page.click("#check")
    expect(page.locator("#status")).to_contain_text("검사하는 중…")
    page.click("#stop")
    assert "멈췄습니다" in settled(page)
    assert "오류" in check(page, starting_with("np.sqrt = 0"))
    assert "맞는 답인데도" in check(page, starting_with("assert np.ones(1, 'int64').dtype == int"))
    assert "메모리 초과" in check(page, starting_with("np.ones(10**8)"))
    assert "10 / 10점" in check(page, RIGHT)
    page.click("#figure")
    expect(page.locator("#drawn")).to_contain_text("문턱은 1.937942")

    go_to(page, "교차검증 오차")
    partly_right = NEIGHBOUR.replace("    return ", "    return 1 / 0 if len(folds) == 2 else ")
    shown = check(page, partly_right)
    page.fill("#why", WHY)
    with page.expect_download() as download:
        page.click("#download")
    expect(page.locator("#notice")).to_contain_text("통과하지 못한 문제: 교차검증 오차")
    download.value.save_as(zip_file := tmp_path / "class" / "20270001_예시.zip")

    assert run("grade", zip_file.parent, "--out", tmp_path / "out", "--only", EXERCISES).stdout
    [graded] = results_in(tmp_path / "out").values()
    assert (graded["one_se_rule"]["score"], graded["gini"]["status"]) == (10, "unfilled")
    assert f"{graded['cv_error']['score']:g} / 10점" in shown and graded["cv_error"]["score"] < 10

    # Loading it back asks before it replaces work, and leaves the other exercises alone.
    write(page, "# 지운 답")
    page.fill("#why", "")
    go_to(page, "지니 불순도")
    write(page, "# 새로 쓴 답")
    page.once("dialog", lambda question: "교차검증 오차" in question.message and question.accept())
    page.set_input_files("#file", zip_file)
    expect(page.locator("#notice")).to_contain_text("2문제를 불러왔습니다")
    page.set_input_files("#file", folder / "exercises/gini.py")
    expect(page.locator("#notice")).to_contain_text("불러올 답안이 없습니다")
    expect(page.locator(".cm-content")).to_have_text("# 새로 쓴 답")
    go_to(page, "교차검증 오차")
    expect(page.locator(".cm-content")).to_contain_text("1 / 0 if")
    expect(page.locator("#why")).to_have_value(WHY)


def test_two_tabs_lose_nothing(folder, context):
    # What is typed is kept even if the engine never arrives.
    context.route("**/snapshot.bin", lambda route: route.abort())
    with served(folder) as address:
        first, second = opened(context, address), opened(context, address)
        write(first, "# 첫째 탭")
        expect(second.locator(".cm-content")).to_have_text("# 첫째 탭")
        go_to(second, "지니 불순도")
        write(second, "# 둘째 탭")
        write(first, "# 첫째 탭에서 더")
        assert "불러오지 못했습니다" in check(first)
        for exercise, text in (("gini", "# 둘째 탭"), ("one_se_rule", "# 첫째 탭에서 더")):
            expect(opened(context, address, exercise).locator(".cm-content")).to_have_text(text)


def test_it_holds_no_secret_and_nothing_of_this_machine(folder):
    [runtime] = folder.glob("site/runtime-*")
    index, files, snapshot = (
        gzip.decompress((runtime / name).read_bytes())
        for name in ("index.json", "files.bin", "snapshot.bin")
    )
    [wheel] = folder.glob("wheels/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        in_the_kit = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    spans = json.loads(index)["files"]
    of_the_course = [name for name in spans if name.startswith("/course/")]
    assert "/course/packs/gini.pack" in of_the_course
    for name in of_the_course:
        assert files[slice(*spans[name])] == in_the_kit[name.removeprefix("/course/")]
    everything = files + snapshot + (folder / "site/index.html").read_bytes()
    for secret in (Course().hidden_seed, ROOT, sys.prefix, folder.parent):
        assert str(secret).encode() not in everything


def test_releasing_again_keeps_the_site_and_a_check_of_the_kit_ignores_it(folder, tmp_path):
    kit = shutil.copytree(folder, tmp_path / "kit")
    assert "연습 사이트" in run("release", kit, "--only", EXERCISES).stdout
    assert (kit / ".grader-kit.json").read_bytes() == (folder / ".grader-kit.json").read_bytes()
    assert "site/" not in run("check", kit, "--only", "gini").stdout
