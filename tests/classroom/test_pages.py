"""The pages in a real browser, and users' text in every output."""

import re

import openpyxl
import pytest

from grader.core.templating import render
from tests.benchmarks.copies import WRITTEN
from tests.classroom.downloads import PARTLY_RIGHT, read_csv, table
from tests.support import RIGHT, WITHOUT_SQRT_K, run, starting_with, write_files

pytestmark = pytest.mark.slow

MARKUP = '=1+1 <img src=x onerror="document.title=7"> {{ 7*7 }} #?%'
IN_CODE = "</script></pre><script>document.title=7</script>"
ODD = RIGHT.replace("means[best] +", "means[best] + means.max() ** 3 * len(lams) +")
CHATBOT = WRITTEN["author1"]["one_se_rule"]
SHARED_ERROR = "def gini(y):\n    return y.value_counts()\n"
SHARED_SLIP = "def gini(y):\n    return y.mean() * (1 - y.mean()) if len(y) else 0.0\n"
# Handed in after the deadline, which has no penalty.
LATE = [f"{20270002 + n}" for n in range(60)]

# The lowest contrast of any text with what lies behind it, as WCAG defines it.
LEAST_CONTRAST = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (value) => value <= 10 ? value / 3294 : ((value / 255 + .055) / 1.055) ** 2.4;
  const light = ([r, g, b]) => .2126 * linear(r) + .7152 * linear(g) + .0722 * linear(b) + .05;
  const behind = (element) => {
    if (!element) return [255, 255, 255];
    const colour = channels(getComputedStyle(element).backgroundColor);
    return colour[3] === 0 ? behind(element.parentElement) : colour;
  };
  const hasText = (element) => element.checkVisibility() &&
    [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  return Math.min(...[...document.querySelectorAll("body *")].filter(hasText).map((element) => {
    const ratio = light(channels(getComputedStyle(element).color)) / light(behind(element));
    return Math.max(ratio, 1 / ratio);
  }));
}"""


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    answers = {f"{20270001 + n}": RIGHT for n in range(110)} | {"Kim": RIGHT, "kim": RIGHT}
    answers |= {f"root {n}": WITHOUT_SQRT_K for n in range(5)} | {"least": PARTLY_RIGHT}
    answers |= {f"odd {n}": starting_with(f"note = {IN_CODE!r}", ODD) for n in range(3)}
    answers[MARKUP] = starting_with(f"raise ValueError({IN_CODE!r})")
    for n in range(45):
        answers[f"{20270001 + n}"] += SHARED_SLIP
    for n in range(2):
        answers[f"root {n}"] += SHARED_ERROR
    answers["20270110"] = CHATBOT
    write_files(folder / "out/known", {"<img src=x>.py": CHATBOT, "cut.zip": "PK"})
    write_files(folder / "class", {f"{name}/a.py": source for name, source in answers.items()})
    roster = [["학번", "이름", "제출 시각"], ["20270001", "@SUM(1)", ""], ["007", "예시", ""]]
    roster += [[number, "", "2027-03-10 09:00"] for number in LATE]
    write_files(folder, {"r.csv": table(roster), "p.toml": 'deadline = "2027-03-09 23:59"'})
    command = ["grade", "class", "--out", "out", "--only", "one_se_rule,gini", "--roster", "r.csv"]
    command += ["--policy", "p.toml"]
    assert run(*command, cwd=folder).returncode == 0
    header, *asked = read_csv(folder / "out/questions.csv")
    # Those who are not on the roster are students all the same.
    answers = [[*row[:-1], "다른 학생"] for row in asked if "다른 학생" in row[3]]
    write_files(folder, {"out/questions.csv": table([header, *answers])})
    assert run(*command, cwd=folder).returncode == 0
    return folder / "out"


@pytest.fixture
def page(browser, out):
    """On a phone."""
    page, problems = browser.new_page(viewport={"width": 375, "height": 700}), []
    page.on("pageerror", problems.append)
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda r: r.url.startswith("file:") or problems.append(r.url))
    page.goto((out / "index.html").as_uri())
    yield page
    assert problems == [] and page.title() != "7" and page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    page.close()


def labels(page):
    return page.locator("#students tbody td:first-child").all_inner_texts()


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")


def test_misconceptions_are_ranked_and_an_unknown_one_is_one_cluster(page):
    _, first, second, error, third = page.locator(".misconception").all_inner_texts()
    assert first.startswith("5명") and "√k" in first and "212강 문제 5" in first
    assert second.startswith("3명") and "이름이 없는 실수" in second and third.startswith("1명")
    assert error.startswith("2명") and "AttributeError" in error and "value_counts" in error


def test_every_list_of_students_is_whole(page):
    unfold(page)
    assert page.locator(".misconception").first.locator(".names a").count() == 45
    assert page.locator("#late a").all_inner_texts() == LATE
    assert not re.search(r"외 \d+명", page.inner_text("body"))
    page.fill("#search", "지각")
    page.click("#all")
    assert labels(page) == LATE


def test_a_large_group_and_a_known_answer_are_shown_with_named_panes(page):
    unfold(page)
    group = page.locator(".group").first
    assert {"20270001", "20270109", "Kim"} <= set(group.locator(".names a").all_inner_texts())
    panes = page.locator(".with-known figcaption").all_inner_texts()
    assert panes == ["20270110", "known/<img src=x>.py"]
    assert "cut.zip" in page.inner_text("#unread")
    pair = page.locator(".pair", has_text="odd 0").first
    assert pair.locator("figcaption").all_inner_texts() == ["odd 0", "odd 1"]
    assert IN_CODE in pair.locator("pre").first.inner_text()


def test_back_finds_the_table_as_it_was_left(page):
    page.fill("#search", "2027")
    page.click("th[data-key=label] button", click_count=2)
    page.click("#more")
    page.click("nav a[href='#table']")
    before = labels(page)
    assert len(before) == 100 and before[0] == "20270110"
    link = page.locator("#students tbody td:first-child a").last
    link.click()
    page.wait_for_url("**/feedback/*")
    page.go_back()
    assert page.input_value("#search") == "2027" and labels(page) == before
    assert page.evaluate("document.getElementById('students').scrollTop") > 0


@pytest.mark.parametrize("student", ["20270100", "root 0", "007_예시"])
def test_every_score_lands_on_its_exercise(page, student):
    page.fill("#search", student)
    exercises = page.locator("th.exercise").all_inner_texts()
    links = page.locator("#students td[title] a").evaluate_all("all => all.map(a => a.href)")
    # An absent student has no page.
    assert len(links) == (0 if student == "007_예시" else len(exercises))
    for exercise, link in zip(exercises, links):
        page.goto(link)
        assert exercise in page.inner_text(":target")
        assert page.locator(f"[id={exercise}]").count() == 1


@pytest.mark.parametrize("path", ["index.html", "feedback/root 0.html#gini", "code/root 0.html"])
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_pages_follow_the_systems_theme_and_stay_readable(page, out, path, theme):
    page.emulate_media(color_scheme=theme)
    page.goto(f"{out.as_uri()}/{path}")
    unfold(page)
    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (paper == "rgb(255, 255, 255)") == (theme == "light")
    assert page.evaluate(LEAST_CONTRAST) >= 4.5


def test_a_card_on_a_light_notebook_ignores_a_dark_system(page, out):
    page.goto((out / "feedback/root 0.html").as_uri())
    card = page.locator(".card").first.evaluate("card => card.outerHTML")
    page.emulate_media(color_scheme="dark")
    style = render("pages/feedback.css")
    page.set_content(f'<p>노트북</p><style>{style}</style><div class="grader">{card}</div>')
    paper = page.evaluate("getComputedStyle(document.querySelector('.grader')).backgroundColor")
    assert paper == "rgb(255, 255, 255)" and page.evaluate(LEAST_CONTRAST) >= 4.5


def test_the_table_sorts_searches_and_grows(page):
    assert len(labels(page)) == 50
    page.click("#more", click_count=2)
    assert len(labels(page)) == 123
    page.click("th[data-key=total] button")
    page.fill("#search", "t")
    assert labels(page)[-1] == "least"
    page.click("th[data-key=total] button")
    assert labels(page)[0] == "least"
    page.fill("#search", "미제출")
    assert labels(page) == ["007_예시"]


@pytest.mark.parametrize("link", [MARKUP, "코드"])
def test_links_lead_to_pages_where_markup_is_text(page, link):
    page.fill("#search", "onerror")
    page.locator("#students").get_by_role("link", name=link).click()
    assert page.inner_text("h1") == MARKUP and IN_CODE in page.inner_text("body")


def test_formulas_stay_text_in_sheets(out):
    cells = [cell for row in read_csv(out / "grades.csv") for cell in row]
    assert {f"'{MARKUP}", "'@SUM(1)", "007"} <= set(cells)
    assert not any(cell.startswith(("=", "@", "+", "-")) for cell in cells)
    sheet = openpyxl.load_workbook(out / "grades.xlsx").active
    kinds = {cell.value: cell.data_type for row in sheet for cell in row}
    assert [kinds[text] for text in (MARKUP, "@SUM(1)", "007")] == ["s"] * 3


def test_no_two_pages_share_a_name_even_on_windows(out):
    assert len({path.name.casefold() for path in (out / "feedback").iterdir()}) == 122
