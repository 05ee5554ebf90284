"""A sample class in each LMS's layout, and shortcuts for grading one."""

import csv
import io
import json
import zipfile
from dataclasses import dataclass
from datetime import datetime, timedelta

from grader.cli.main import main
from tests.support import RIGHT, as_bytes

DEADLINE = datetime(2027, 3, 9, 23, 59)
POLICY = """\
exercises = ["one_se_rule"]
deadline = "2027-03-09 23:59"
late = [{ percent = 10 }, { after_hours = 24, percent = 50 }]
"""
PARTLY_RIGHT = RIGHT.replace("max(lam", "min(lam")
UNFILLED = "def one_se_rule(lams, fold_errors):\n    raise NotImplementedError\n"
# Each answer and its score out of 10.
ANSWERS = [(RIGHT, 10), (PARTLY_RIGHT, 4), (UNFILLED, 0)]


@dataclass
class Sample:
    number: int

    def __post_init__(self):
        n = self.number
        # Every name is shared by two students.
        self.given = f"시{chr(0xAC00 + 28 * (n // 2))}"
        self.name, self.id, self.login = f"예{self.given}", str(20270001 + n), f"sample_{n}-x"
        self.lms_id = str(4800 + 7 * n)
        self.source, self.score = ANSWERS[n % 3]
        self.source += f"# {n}\n"
        self.hours_late = {3: 2, 6: 30}.get(n % 10, -5)
        self.time = DEADLINE + timedelta(hours=self.hours_late)


def zipped(files, encoding=None):
    """With an encoding, the names are stored in it without the UTF-8 flag."""

    class Unflagged(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits & ~0x800

    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            entry = (Unflagged if encoding else zipfile.ZipInfo)(name)
            archive.writestr(entry, as_bytes(content), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def table(rows, separator=","):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


def moodle_files(students, end="/"):
    return {f"예 {s.given}_{s.lms_id}_assignsubmission_file{end}hw1.py": s.source for s in students}


def canvas_files(students):
    return {
        f"{s.name}{'_LATE' * (s.hours_late > 0)}_{s.lms_id}_88{s.lms_id}_{s.id}_hw.py": s.source
        for s in students
    }


def blackboard_files(students):
    files = {}
    for s in students:
        for time, source in ((s.time - timedelta(days=9), UNFILLED), (s.time, s.source)):
            start = f"HW_1_{s.login}_attempt_{time:%Y-%m-%d-%H-%M-%S}"
            files |= {f"{start}.txt": f"Name: {s.name} ({s.login})\n", f"{start}_hw.py": source}
    return files


def classroom50_files(students):
    top = "ml-hw-1_submissions_20270310"
    rows, files = [["username", "datetime", "submission_tag"]], {}
    for s in students:
        for hours, commit in ((9, "abc1234"), (99, "def5678")):
            time = f"{s.time - timedelta(hours=hours):%Y-%m-%dT%H:%M:%SZ}"
            rows.append([s.login, time, f"submit/2027-03-09T10-00-00Z-{commit}"])
        clone = f"{top}/ml-hw-1-{s.login}"
        files[f"{clone}/exercises/hw.py"] = s.source
        files[f"{clone}/.git/HEAD"] = "ref: refs/heads/main\n"
        files[f"{clone}/.git/refs/heads/main"] = "abc1234".ljust(40, "0")
    return files | {f"{top}/scores.csv": table(rows)}


def plain_files(students):
    return {f"{s.id}_{s.name}.zip": zipped({"과제/hw.py": s.source}) for s in students}


def roster(students):
    return [["학번", "이름", "GitHub"], *([s.id, s.name, s.login] for s in students)]


def moodle_sheet(students, korean=False):
    if korean:
        header = (
            "식별자,전체 이름,성적,최대 성적,마지막 수정됨(제출),마지막 수정됨(성적),피드백 코멘트"
        )
    else:
        header = "Identifier,Full name,Grade,Maximum grade,Last modified (submission)"
        header += ",Last modified (grade),Feedback comments"
    rows = [header.split(",")]
    for s in students:
        t, half = s.time, "오후" if s.time.hour >= 12 else "오전"
        day = f"{t.year}년 {t.month}월 {t:%d}일, {'월화수목금토일'[t.weekday()]}요일"
        time = f"{day}, {half} {t:%I:%M}"
        time = time if korean else f"{t:%A}, {t.day} {t:%B %Y, %I:%M %p}"
        who = f"{'참가자' if korean else 'Participant '}{s.lms_id}"
        rows.append([who, f"예 {s.given}", "", "100.00", time, "-", '=1, "좋아요"\n둘째 줄'])
    return rows


def canvas_sheet(students):
    return [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "HW1 (731)", "Current Score"],
        ["    Points Possible", "", "", "", "", "100.00", "(read only)"],
        *([s.name, s.lms_id, s.id, s.login, "01", "", "9"] for s in students),
    ]


def blackboard_sheet(students):
    header = ["Last Name", "First Name", "Username", "Student ID"]
    rows = [["예", s.given, s.login, s.id, ""] for s in students]
    return [[*header, "HW1 [Total Pts: 100 Score] |4455"], *rows]


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


class Desk:
    """An instructor's working folder."""

    def __init__(self, folder, capsys):
        self.folder, self.out, self._capsys = folder, folder / "out", capsys

    def grade(self, submissions="class", *options, only="one_se_rule", code=0):
        """What the command printed, on one line."""
        arguments = ["grade", submissions, "--out", "out", "--jobs", "1", *options]
        actual = main([*map(str, arguments), *(["--only", only] if only else [])])
        shown = " ".join("".join(self._capsys.readouterr()).split())
        assert (actual == code and "Traceback" not in shown) or code == actual == 3, shown
        return shown

    def answer(self, kind, words, subject=None):
        """Fills in questions.csv, for each open question of that kind."""
        asked = [q for q in self.questions if q["kind"] == kind]
        ids = [q["id"] for q in asked if subject in (None, q["subject"])]
        assert ids, self.questions
        rows = read_csv(self.out / "questions.csv")
        filled = [[*row[:-1], words] if row[0] in ids else row for row in rows]
        (self.out / "questions.csv").write_text(table(filled), encoding="utf-8", newline="")

    @property
    def document(self):
        return json.loads((self.out / "results.json").read_bytes())

    @property
    def questions(self):
        return self.document.get("questions", [])

    @property
    def kinds(self):
        return [question["kind"] for question in self.questions]

    @property
    def rows(self):
        return {row["student"]: row for row in self.document["submissions"]}

    @property
    def grades(self):
        """By student number, or else label: the score if it is final, and else the state."""
        grades = {}
        for label, row in self.rows.items():
            state, who = row["standing"]["state"], row["standing"].get("student_id") or label
            assert who not in grades
            grades[who] = row["score"] if state == "graded" else state
        return grades

    @property
    def uploaded(self):
        """The grades for Moodle, in the worksheet's order."""
        return [row[1] for row in read_csv(self.out / "upload.csv")[1:]]

    @property
    def scores(self):
        return {student: row["score"] for student, row in self.rows.items()}
