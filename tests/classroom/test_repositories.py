"""The instructor's workflow, with local bare repositories standing for the students'."""

import json
import os
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from grader.classroom.repositories import git as scratch_git
from tests.classroom import downloads as lms
from tests.classroom.downloads import Sample, read_csv, table
from tests.runners import git, publish, shell, steps_of
from tests.support import RIGHT, ROOT, WITHOUT_SQRT_K, linux_only, run, starting_with, write_files

pytestmark = [linux_only, pytest.mark.slow]

TOKEN = "sample-token-0123"
PRYING = starting_with("import os; raise ValueError(os.environ, open('/proc/self/environ').read())")

WORKFLOW = ROOT / "examples/ci/grade.yml"


@pytest.fixture
def home(tmp_path):
    """The instructor's repository, and three students' beside it. A fourth has none."""
    trap = f"touch {tmp_path / 'sprung'}"
    for name, source in {"right": RIGHT, "wrong": WITHOUT_SQRT_K, "prying": PRYING}.items():
        work = write_files(tmp_path / name, {"exercises/답안.py": source})
        if name == "prying":
            traps = {
                ".gitattributes": "* filter=trap",
                "conftest.py": f"import os; os.system({trap!r})",
            }
            write_files(work, traps)
            (work / "one_se_rule.py").symlink_to(ROOT / "solutions/one_se_rule/one_se_rule.py")
            git("clone", "-q", tmp_path / "right.git", work / "module", cwd=tmp_path)
        publish(work, tmp_path / f"{name}.git")
    for hook in ("pre-receive", "post-receive", "update", "reference-transaction"):
        (script := tmp_path / "prying.git/hooks" / hook).write_text(f"#!/bin/sh\n{trap}")
        script.chmod(0o755)
    for key in ("filter.trap.smudge", "uploadpack.packObjectsHook", "core.fsmonitor"):
        git("config", key, trap, cwd=tmp_path / "prying.git")
    names = ("right", "wrong", "prying", "gone")
    rows = "".join(f"2027000{n},{name},../{name}.git\n" for n, name in enumerate(names))
    files = {
        "repositories.csv": f"학번,이름,저장소\n{rows}",
        "policy.toml": 'exercises = "one_se_rule"',
    }
    return write_files(tmp_path / "instructor", files)


def run_workflow(home, temp, without=()):
    """Its shell steps after the install, on a new runner. The repository is `private.git`."""
    if not (home.parent / "private.git").exists():
        git("init", "-q", "--bare", "private.git", cwd=home.parent)
    shutil.rmtree(temp / "kept", ignore_errors=True)
    env = {"RUNNER_TEMP": str(temp), "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    env |= {"GITHUB_SERVER_URL": home.parent.as_uri(), "GITHUB_REPOSITORY": "private.git"}
    # The token is given to every step here, to show that the worker still cannot see it.
    env |= {"RESULTS_BRANCH": "grades", "GRADER_GIT_TOKEN": TOKEN}
    steps = [s for s in steps_of(WORKFLOW) if "RUNNER_TEMP" in s.get("run", "")]
    assert ["env" in step for step in steps] == [True, True, False, True, True]
    return [shell(step["run"], home, env) for step in steps if step["name"] not in without]


def test_the_workflow_takes_a_roster_and_a_sheet_and_keeps_its_answers(home, tmp_path):
    students, kept = [Sample(0), Sample(2)], tmp_path / "kept"
    files = {
        "roster.csv": table(lms.roster(students)),
        "submissions.zip": lms.zipped({"x.py": RIGHT}),
    }
    write_files(home, files | {"sheet.csv": table(lms.canvas_sheet(students))})

    def uploaded():
        done = run_workflow(home, tmp_path, without=("답안 모으기", "피드백 보내기"))
        assert not any(step.returncode for step in done), [step.stderr for step in done]
        return [row[5] for row in read_csv(kept / "grades/upload.csv")[2:]]

    assert uploaded() == ["", ""]
    header, question = read_csv(kept / "grades/questions.csv")
    write_files(kept, {"grades/questions.csv": table([header, [*question[:-1], students[1].id]])})
    git("commit", "-qam", "answer", cwd=kept)
    git("push", "-q", "origin", "HEAD:grades", cwd=kept)
    assert uploaded() == uploaded() == ["", "100.00"]


def test_the_workflows_steps(home, tmp_path):
    write_files(home, {"overrides.csv": "학생,문제,점수,사유\n20270001,,3,```<b>"})
    done = run_workflow(home, tmp_path)
    assert [step.returncode for step in done] == [0, 0, 0, 0, 1], [step.stderr for step in done]

    rows = read_csv(tmp_path / "kept/grades/grades.csv")[1:]
    assert [(row[2], row[3], row[5]) for row in rows] == [
        *(
            (name, score, "채점 완료")
            for name, score in (("right", "10"), ("wrong", "3"), ("prying", "0"))
        ),
        ("gone", "", "읽을 수 없음"),
    ]
    assert "저장소를 가져오지 못했습니다" in " ".join(done[2].stdout.split())
    first = json.loads((tmp_path / "kept/grades/results.json").read_bytes())["submissions"][0]
    assert first["standing"]["handin"]["commit"] == git(
        "rev-parse", "main", cwd=tmp_path / "right.git"
    )
    assert "fetched_at" in first["standing"]["handin"]
    assert not (tmp_path / "sprung").exists()
    kept = [
        path for name in ("grades", "collected") for path in (tmp_path / "kept" / name).rglob("*.*")
    ]
    assert not any(TOKEN.encode() in path.read_bytes() for path in kept if path.is_file())
    names = zipfile.ZipFile(tmp_path / "kept/collected/20270002_prying.zip").namelist()
    assert names == ["conftest.py", "exercises/답안.py"]

    page = git("show", "grader-feedback:README.md", cwd=tmp_path / "wrong.git")
    assert "점수 3 / 10점" in page and "√k" in page and "20270000" not in page
    assert "exercises/답안.py 4번째 줄" in git(
        "show", "grader-feedback:README.md", cwd=tmp_path / "prying.git"
    )


def test_feedback_is_added_to_its_own_branch_and_only_when_new(home, tmp_path):
    def everything():
        run("collect", "repositories.csv", "--out", "collected", cwd=home)
        run("grade", "collected", "--out", "grades", "--only", "one_se_rule", cwd=home)
        shown = run("deliver", "grades", cwd=home).stdout
        return shown, git("rev-list", "--count", "grader-feedback", cwd=tmp_path / "wrong.git")

    assert everything()[1] == "1"
    mended = publish(
        write_files(tmp_path / "wrong", {"exercises/답안.py": RIGHT}), tmp_path / "wrong.git"
    )
    shown, commits = everything()
    assert commits == "2" and "1명의 grader-feedback" in shown and "2명은 달라진 것이 없어" in shown
    assert git("rev-parse", "main", cwd=tmp_path / "wrong.git") == mended


def test_an_earlier_fetch_stands_if_the_repository_is_gone(home, tmp_path):
    def record():
        run("collect", "repositories.csv", "--out", "collected", cwd=home)
        return json.loads((home / "collected/collected.json").read_bytes())["repositories"]

    before = record()
    (tmp_path / "right.git").rename(tmp_path / "moved.git")
    after = record()
    assert after[0]["error"] and after == [before[0] | {"error": after[0]["error"]}, *before[1:]]
    shown = run("grade", "collected", "--out", "grades", "--only", "one_se_rule", cwd=home).stdout
    assert read_csv(home / "grades/grades.csv")[1][3] == "10" and "전에 가져온" in shown


@pytest.mark.parametrize(
    ("rows", "code", "words"),
    [
        ("a,https://host.invalid/x.git\nb,git@HOST.invalid:x", 2, "저장소가 같습니다"),
        (f"a,https://{TOKEN}@host.invalid/x", 2, "암호가 들어 있습니다"),
        ("a,x\na,y", 2, "두 번 나옵니다"),
        ("a,ext::touch sprung\nb,--upload-pack=touch sprung\nc,", 1, "하나도 가져오지 못했습니다"),
    ],
)
def test_a_bad_table(tmp_path, rows, code, words):
    write_files(tmp_path, {"r.csv": f"name,URL\n{rows}"})
    done = run("collect", "r.csv", "--out", "out", cwd=tmp_path)
    shown = " ".join((done.stdout + done.stderr).split())
    assert done.returncode == code and words in shown and TOKEN not in shown
    assert not (tmp_path / "sprung").exists()


def test_the_token_is_offered_to_one_host_only(monkeypatch):
    monkeypatch.setenv("GRADER_GIT_TOKEN", TOKEN)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    with scratch_git.scratch_repository("ours.invalid") as scratch:
        assert TOKEN in scratch.word("credential", "fill", given=b"url=https://ours.invalid/a\n")
        for other in (b"https://ours.invalid.other.invalid/a", b"http://ours.invalid/a"):
            with pytest.raises(scratch_git.GitError):
                scratch.git("credential", "fill", given=b"url=%s\n" % other)


def test_a_repository_past_the_limit_is_given_up(tmp_path, monkeypatch):
    publish(write_files(tmp_path / "big", {"data": os.urandom(2 << 20)}), tmp_path / "big.git")
    monkeypatch.setattr(scratch_git, "MAX_REPOSITORY_MB", 1)
    with (
        scratch_git.scratch_repository("") as scratch,
        pytest.raises(scratch_git.GitError, match="too_large"),
    ):
        scratch.fetch(str(tmp_path / "big.git"), "HEAD")


def test_a_corrected_row_keeps_the_others_and_sends_nobody_anothers_feedback(home, tmp_path):
    write_files(home, {"one.csv": "학번,저장소\n20270009,../wrong.git"})
    for listing in ("repositories.csv", "one.csv"):
        run("collect", listing, "--out", "collected", cwd=home)
        run("grade", "collected", "--out", "grades", "--only", "one_se_rule", cwd=home)
        publish(write_files(tmp_path / "wrong", {"more.py": repr(listing)}), tmp_path / "wrong.git")
    zips = sorted(path.stem for path in (home / "collected").glob("*.zip"))
    assert zips == ["20270000_right", "20270002_prying", "20270009"]
    assert run("deliver", "grades", cwd=home).stdout.count("같은 저장소가") == 2
    assert git("branch", cwd=tmp_path / "wrong.git") == "* main"
