import json
import re
import shutil
import sys

import pytest
import yaml
from junitparser import JUnitXml

from tests.runners import git, new_python, publish, shell, steps_of
from tests.support import (
    NEIGHBOUR,
    ROOT,
    WITHOUT_SQRT_K,
    find_program,
    linux_only,
    run,
    write_files,
)

pytestmark = [linux_only, pytest.mark.slow]

SHOUT = "a\n::error::x ##[error]y %0A::warning::z ``` <b>"
NOISY = f"def gini(y):\n    print({SHOUT!r})\n    raise ValueError({SHOUT!r})\n"


@pytest.fixture
def clone(kit, tmp_path):
    kit.write("cv_error", NEIGHBOUR)
    kit.write("one_se_rule", WITHOUT_SQRT_K.replace("max(lam", "min(lam"))
    kit.write("gini", NOISY)
    write_files(
        kit.folder, dict.fromkeys(("pip.py", "grader.py", "numpy.py"), "raise SystemExit(0)")
    )
    publish(kit.folder, tmp_path / "student.git")
    git("clone", "-q", tmp_path / "student.git", "clone", cwd=tmp_path)
    return tmp_path / "clone"


def test_the_workflows_pass_actionlint(kit):
    workflows = [*kit.folder.glob(".github/workflows/*"), ROOT / "examples/ci/grade.yml"]
    workflows += ROOT.glob(".github/workflows/*")
    done = run(*workflows, program=[find_program("actionlint")])
    assert len(workflows) == 3 and done.returncode == 0, done.stdout


def test_the_github_workflow(clone, tmp_path):
    summary = tmp_path / "summary.md"
    env = new_python(tmp_path / "python") | {"GITHUB_ACTIONS": "true"}
    env |= {"GITHUB_STEP_SUMMARY": str(summary), "GITHUB_WORKSPACE": str(clone)}
    steps = steps_of(clone / ".github/workflows/practice.yml")
    install, check = (shell(step["run"], clone, env) for step in steps if "run" in step)
    assert (install.returncode, check.returncode) == (0, 1), install.stderr + check.stderr

    log = check.stdout + check.stderr
    commands = [line for line in log.splitlines() if line.lstrip().startswith("::")]
    assert [command.split("::")[1] for command in commands] == [
        "error title=gini 오류,file=exercises/gini.py,line=3",
        "error title=one_se_rule 오답,file=exercises/one_se_rule.py,line=6",
    ]
    assert "##[" not in log and "%250A" in commands[0]
    text = summary.read_text(encoding="utf-8")
    outside_fences = re.sub(r"(?ms)^(`{3,})text\n.*?^\1$", "", text)
    assert "연습 점수 10 / 30점" in text and "<b>" in text and "<b>" not in outside_fences


def test_the_gitlab_job(clone, tmp_path):
    [job] = yaml.safe_load((clone / ".gitlab-ci.yml").read_text(encoding="utf-8")).values()
    assert shell("\n".join(job["script"]), clone, new_python(tmp_path / "python")).returncode == 1
    [suite] = JUnitXml.fromfile(str(clone / job["artifacts"]["reports"]["junit"]))
    cases = {case.name: case for case in suite}
    assert {name: case.is_passed for name, case in cases.items()} == {
        "gini": False,
        "cv_error": True,
        "one_se_rule": False,
    }
    assert "10 / 10점" in cases["cv_error"].system_out and "<b>" in cases["gini"].result[0].text


RUNNER = {
    "CLASSROOM": "ml",
    "ASSIGNMENT": "hw1",
    "OWNER": "sample",
    "ASSIGNMENT_TYPE": "individual",
    **dict.fromkeys(("COMMIT_URL", "RELEASE_URL", "REVIEW_URL"), "https://example.test/x"),
    "SUBMISSION_TAG": "submit/2027-03-09T01-00-00Z-0abc123",
    "PIP_NO_DEPS": "1",
}


def test_the_classroom50_bundle(clone, tmp_path):
    bundle = shutil.move(clone / "classroom50", tmp_path / "bundle")
    write_files(clone, {"release-body.md": "forged", "result.json/x": "forged"})
    done = run(bundle / "autograder.py", program=[sys.executable], cwd=clone, env=RUNNER)
    assert done.returncode == 0, done.stderr

    result = json.loads((clone / "result.json").read_bytes())
    words = "schema classroom assignment assignment_type owner submission"
    words += " commit release review datetime"
    assert {key: type(value) for key, value in result.items()} == {
        **dict.fromkeys(words.split(), str),
        "score": int,
        "max-score": int,
        "tests": list,
    }
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", result["datetime"])
    assert (result["score"], result["max-score"]) == (10, 30)
    assert result["tests"][1] == {
        "test-name": "cv_error",
        "passed": True,
        "score": 10,
        "max-score": 10,
    }
    assert all(type(test["score"]) is int for test in result["tests"])
    assert "연습 점수" in (clone / "release-body.md").read_text(encoding="utf-8")


def test_a_fault_publishes_no_classroom50_score(clone):
    write_files(clone, {"result.json": "forged"})
    env = RUNNER | {"CLASSROOM": ""}
    done = run("classroom50/autograder.py", program=[sys.executable], cwd=clone, env=env)
    assert done.returncode == 1 and not (clone / "result.json").exists()
