"""A class of 60, from the download to the upload, by mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.classroom import downloads as lms
from tests.classroom.downloads import PARTLY_RIGHT, Sample, read_csv, table, zipped
from tests.classroom.review.reviewing import served, why
from tests.support import NEIGHBOUR, linux_only, starting_with, write_files

pytestmark = [linux_only, pytest.mark.slow]
expect.set_options(timeout=60_000)

MARKUP = '</pre><img src=x onerror="document.title=7">{{ 7*7 }}'
POLICY = lms.POLICY.replace('"one_se_rule"', '"one_se_rule", "cv_error"')
POLICY += "[written]\ncv_error = 5\n"
# Each text, the keys that mark it, and the points that they give.
TEXTS = {"잡음을 맞춥니다": ("1", 2.5), "안 본 행입니다": ("12", 5), MARKUP: ("", 0)}


@pytest.fixture
def page(browser):
    page, problems = browser.new_page(), []
    page.on("pageerror", problems.append)
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda r: r.url.startswith("http://127.0.0.1:") or problems.append(r.url))
    yield page
    assert problems == []


def sample_class():
    """Moodle gives no student numbers here, so each pair of namesakes is a question."""
    students = [Sample(number) for number in range(60)]
    for student in students[4:]:
        student.given += "가나"[student.number % 2]
        student.name = f"예{student.given}"
    students[1].source = starting_with(f"note = {MARKUP!r}", PARTLY_RIGHT)
    for student in students:
        text = list(TEXTS)[student.number // 3 % 3]
        student.source += NEIGHBOUR + why(text, "cv_error")
        student.score += 10 + TEXTS[text][1]
    return students


def stays_text(page):
    expect(page.locator("main")).to_contain_text("<img src=x")
    assert page.locator("img").count() == 0 and page.title() != "7"


def settle_the_namesakes(page, students):
    for student in (students[0], students[2]):
        question = page.locator("article", has=page.locator("h3", has_text=student.lms_id))
        with page.expect_navigation():
            question.get_by_role("button", name=student.id).click()
    expect(page.locator("[data-kind=which_student]")).to_have_count(0)


def mark_by_keyboard(page):
    page.get_by_role("link", name="채점하기").click()
    for _ in TEXTS:
        text = page.locator("#text").inner_text()
        assert "예시" not in page.locator("main").inner_text()
        if text == MARKUP:
            stays_text(page)
        for key in TEXTS[text][0]:
            page.keyboard.press(key)
        # Saving the rubric keeps what is ticked.
        page.get_by_text("채점 기준 고치기").click()
        with page.expect_navigation():
            page.get_by_role("button", name="기준 저장").click()
        expect(page.locator("#sum")).to_have_text(f"{TEXTS[text][1]:g}")
        with page.expect_navigation():
            page.keyboard.press("Enter")


def settle_a_dispute(page, student):
    page.get_by_role("link", name="학생", exact=True).click()
    page.get_by_role("searchbox").fill(student.id)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.locator("#students a").click()
    stays_text(page)
    expect(page.locator("#attempts")).to_contain_text(f"{student.time:%Y-%m-%d %H:%M}")
    expect(page.locator(".listing .faulty")).to_contain_text("min(lam")
    form = page.locator("form[data-exercise=one_se_rule]")
    form.get_by_label("점수").fill("8")
    form.get_by_label("사유").fill("이의 신청 인정")
    form.get_by_role("button").click()
    student.score += 4
    expect(page.locator("#standing .total")).to_have_text(f"{student.score:g} / 25점")


def test_from_the_download_to_a_right_upload(desk, page):
    students = sample_class()
    files = {"hw.zip": zipped(lms.moodle_files(students)), "p.toml": POLICY}
    files |= {"r.csv": table(lms.roster(students)), "s.csv": table(lms.moodle_sheet(students))}
    write_files(desk.folder, files)
    desk.grade("hw.zip", "--policy", "p.toml", "--roster", "r.csv", "--sheet", "s.csv", only=None)
    (desk.folder / "hw.zip").unlink()
    assert set(desk.uploaded) == {""}

    with served(desk.out) as (_, link):
        page.goto(link)
        settle_the_namesakes(page, students)
        mark_by_keyboard(page)
        settle_a_dispute(page, students[1])
        page.get_by_role("link", name="할 일", exact=True).click()
        expect(page.locator("h1")).to_have_text("할 일을 모두 마쳤습니다")
        expect(page.locator("main")).to_contain_text("채점 워크시트 올리기")
        with page.expect_download() as download:
            page.get_by_role("link", name="upload.csv").click()
        uploaded = [float(row[1]) for row in read_csv(download.value.path())[1:]]
        page.close()

    kept = {-5: 1, 2: 0.9, 30: 0.5}
    assert uploaded == pytest.approx([4 * s.score * kept[s.hours_late] for s in students])
