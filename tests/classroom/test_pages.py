"""The pages in a real browser, and users' text in every output."""

import openpyxl
import pytest

from tests.classroom.downloads import PARTLY_RIGHT, read_csv, table
from tests.support import RIGHT, WITHOUT_SQRT_K, chromium, run, starting_with, write_files

pytestmark = pytest.mark.slow

MARKUP = '=1+1 <img src=x onerror="document.title=7"> {{ 7*7 }} #?%'
IN_CODE = "</script></pre><script>document.title=7</script>"
ODD = RIGHT.replace("means[best] +", "means[best] + means.max() ** 3 * len(lams) +")


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    answers = {f"{20270001 + n}": RIGHT for n in range(110)} | {"Kim": RIGHT, "kim": RIGHT}
    answers |= {f"root {n}": WITHOUT_SQRT_K for n in range(5)} | {"least": PARTLY_RIGHT}
    answers |= {f"odd {n}": starting_with(f"note = {IN_CODE!r}", ODD) for n in range(3)}
    answers[MARKUP] = starting_with(f"raise ValueError({IN_CODE!r})")
    write_files(folder / "class", {f"{name}/a.py": source for name, source in answers.items()})
    write_files(
        folder, {"r.csv": table([["학번", "이름"], ["20270001", "@SUM(1)"], ["007", "예시"]])}
    )
    command = ["grade", "class", "--out", "out", "--only", "one_se_rule,gini", "--roster", "r.csv"]
    assert run(*command, cwd=folder).returncode == 0
    header, *asked = read_csv(folder / "out/questions.csv")
    # Those who are not on the roster are students all the same.
    answers = [[*row[:-1], "다른 학생"] for row in asked if "다른 학생" in row[3]]
    write_files(folder, {"out/questions.csv": table([header, *answers])})
    assert run(*command, cwd=folder).returncode == 0
    return folder / "out"


@pytest.fixture(scope="module")
def browser():
    path = chromium()
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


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


def test_misconceptions_are_ranked_and_an_unknown_one_is_one_cluster(page):
    first, second, third = page.locator(".misconception").all_inner_texts()
    assert first.startswith("5명") and "√k" in first and "212강 문제 5" in first
    assert second.startswith("3명") and "이름이 없는 실수" in second and third.startswith("1명")
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    assert IN_CODE in page.locator(".pair .sides").first.inner_text()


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
