"""From each LMS's download to its filled grade sheet, in one command."""

import zipfile

import openpyxl
import pytest

from tests.classroom import downloads as lms
from tests.classroom.downloads import POLICY, Sample, read_csv, table, zipped
from tests.support import write_files

ENROLLED = [Sample(number) for number in range(203)]
STUDENTS = ENROLLED[:200]

# The files, the sheet, its grade column, and the penalties for 2 and for 30 hours late.
LAYOUTS = {
    "moodle": (lms.moodle_files(STUDENTS), lms.moodle_sheet(ENROLLED, True), 2, (10, 50)),
    "moodle 3.1": (lms.moodle_files(STUDENTS, "_/"), lms.moodle_sheet(ENROLLED), 2, (10, 50)),
    "moodle 3.0": (lms.moodle_files(STUDENTS, "_"), lms.moodle_sheet(ENROLLED), 2, (10, 50)),
    "canvas": (lms.canvas_files(STUDENTS), lms.canvas_sheet(ENROLLED), 5, (10, 10)),
    "blackboard": (lms.blackboard_files(STUDENTS), lms.blackboard_sheet(ENROLLED), 4, (10, 50)),
    "classroom50": (lms.classroom50_files(STUDENTS), lms.canvas_sheet(ENROLLED), 5, (10, 50)),
    "plain": (lms.plain_files(STUDENTS), lms.canvas_sheet(ENROLLED), 5, (0, 0)),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.slow
def test_200_students_reach_the_sheet(desk, without_lines, layout):
    files, sheet, column, penalties = LAYOUTS[layout]
    saved = table(sheet, "\t").encode("utf-16") if layout == "blackboard" else table(sheet)
    write_files(desk.folder, {"hw.zip": zipped(files), "sheet.csv": saved, "policy.toml": POLICY})
    shown = desk.grade("hw.zip", "--sheet", "sheet.csv", "--policy", "policy.toml", only=None)
    if layout == "canvas":
        desk.answer("canvas_late", "채점기가 감점")
        shown = desk.grade("hw.zip", only=None)
    # The worksheet gives times to the three who have no file.
    remarks = {"plain": ["no_time"] * 200, "moodle": ["not_downloaded"] * 3}
    assert desk.kinds == remarks.get(layout.split()[0], [])

    due = [list(row) for row in sheet]
    for student, row in zip(STUDENTS, due[-len(ENROLLED) :]):
        penalty = dict(zip((2, 30), penalties)).get(student.hours_late, 0)
        row[column] = f"{student.score * (100 - penalty) / 10:.2f}"
    if layout.startswith("moodle"):
        due = [[row[0], row[2], row[5]] for row in due]
    assert read_csv(desk.out / "upload.csv") == due
    assert "203명 중 200명 입력, 100점 만점 환산" in shown

    header, *rows = read_csv(desk.out / "grades.csv")
    states = [row[header.index("상태")] for row in rows]
    assert (states.count("채점 완료"), states.count("미제출")) == (200, 3)
    book = list(openpyxl.load_workbook(desk.out / "grades.xlsx").active.values)
    assert [["" if cell is None else str(cell) for cell in row] for row in book] == [header, *rows]

    if layout.startswith("moodle"):
        archive = zipfile.ZipFile(desk.out / "moodle_feedback.zip")
        names = {name.replace("hw1.py", "feedback.html") for name in files}
        assert set(archive.namelist()) == names
        for name in names:
            page = archive.read(name).decode()
            assert [s.lms_id for s in STUDENTS if f"_{s.lms_id}" in page] == [name.split("_")[1]]


def test_a_sheet_with_two_assignments_asks_which(desk):
    sheet = [
        [*row, cell] for row, cell in zip(lms.canvas_sheet(ENROLLED[:1]), ["HW2 (9)", "5", ""])
    ]
    write_files(desk.folder / "class", lms.canvas_files(STUDENTS[:1]))
    write_files(desk.folder, {"sheet.csv": table(sheet, ";").replace(";5\r", ";5,00\r")})
    assert "HW1 (731) - HW2 (9)" in desk.grade("class", "--sheet", "sheet.csv", code=2)
    desk.grade("class", "--sheet", "sheet.csv", "--column", "hw2")
    assert (desk.out / "upload.csv").read_text(encoding="utf-8-sig").endswith(";01;;9;5,00\n")


def test_full_marks_that_are_no_number_are_refused(desk):
    write_files(desk.folder / "class", lms.moodle_files(STUDENTS[:1]))
    write_files(
        desk.folder, {"s.csv": table(lms.moodle_sheet(STUDENTS[:1])).replace("100.00", "A")}
    )
    assert "만점을 숫자로 읽을 수 없습니다" in desk.grade("class", "--sheet", "s.csv", code=2)


def test_the_sheet_of_another_moodle_assignment_takes_no_grade(desk):
    sheet = lms.moodle_sheet(ENROLLED[:1])
    sheet[1][0] = "Participant 1"
    write_files(desk.folder / "class", lms.moodle_files(STUDENTS[:1]))
    write_files(desk.folder, {"sheet.csv": table(sheet)})
    assert "누구의 것인지 모르는" in desk.grade("class", "--sheet", "sheet.csv")
    assert desk.uploaded == [""]


def test_no_zero_is_uploaded_for_what_could_not_be_read(desk):
    first, second = STUDENTS[:2]
    files = {f"{first.id}_{first.name}.hwp": "x", f"{second.id}_{second.name}.zip": "cut off"}
    write_files(desk.folder / "class", files)
    write_files(desk.folder, {"sheet.csv": table(lms.canvas_sheet(ENROLLED[:2]))})
    shown = desk.grade("class", "--sheet", "sheet.csv")
    assert "코드 파일(.py, .ipynb)이 아니어서" in shown and "zip 형식이 아니어서" in shown
    assert read_csv(desk.out / "upload.csv") == lms.canvas_sheet(ENROLLED[:2])
