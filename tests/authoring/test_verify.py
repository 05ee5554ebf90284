"""`grader new` and `grader verify`, on a course kept elsewhere."""

import json
import re
import shlex
import shutil
import sys

import pytest

from grader.authoring.mutants import survivors
from grader.authoring.verify import verify
from grader.engine.packs.drawing import SharedDraws, run_seeded
from grader.engine.packs.record import record
from grader.engine.packs.store import PackStore
from tests.support import ROOT, run, write_files


@pytest.mark.slow
def test_the_guide_leads_to_a_verified_exercise(tmp_path):
    """Runs each command and writes each file of docs/author.md, in order."""
    guide = (ROOT / "docs/author.md").read_text(encoding="utf-8")
    ran = []
    for path, kind, text in re.findall(r"(?:`([^`\n]+)`\n\n)?```(\w+)\n(.*?)```", guide, re.S):
        if kind != "sh":
            write_files(tmp_path, {path: text})
            continue
        for line in text.splitlines():
            ran.append(done := run(*shlex.split(line)[1:], cwd=tmp_path))
            assert done.returncode == 0, done.stdout + done.stderr
    assert any("모두 통과했습니다" in done.stdout for done in ran)

    course = tmp_path / "my-course"
    assert run(course / "solutions", program=[sys.executable, "-m", "pytest"]).returncode == 0
    write_files(tmp_path, {"class/a.py": "def precision(predicted, y):\n    return sum(y) / 6"})
    run("grade", tmp_path / "class", "--out", tmp_path / "out", "--course", course)
    [row] = json.loads((tmp_path / "out/results.json").read_bytes())["submissions"]
    assert [(e["id"], e["status"]) for e in row["exercises"]] == [("precision", "failed")]


@pytest.fixture
def edit(tmp_path):
    shutil.copytree(ROOT / "tests/authoring/full_course", tmp_path, dirs_exist_ok=True)

    def replace(file, old, new):
        text = (tmp_path / file).read_text(encoding="utf-8")
        assert old in text
        (tmp_path / file).write_text(text.replace(old, new), encoding="utf-8")

    return replace


TEST, MISTAKES = "solutions/mae/test_mae.py", "solutions/mae/mistakes.py"


@pytest.mark.parametrize(
    ("file", "old", "new", "label"),
    [
        ("solutions/mae/styles.py", "ord=1", "ord=2", "right_refused"),
        (MISTAKES, "np.median(", "np.mean(", "mistake_passes"),
        (MISTAKES, "np.median(", "np.sum(", "mistake_misnamed"),
        (MISTAKES, "np.median(", "1 / 0 * (", "mistake_only_raises"),
        (MISTAKES, "def median", "def _median", "few_mistakes"),
        (MISTAKES, "def signed", "def bare(y, p):\n    return y[0]\ndef signed", "unexplained"),
        (TEST, "[1.0, -1.0, 4.0]", "[1.0, -1.0, 1.0]", "mistake_unpinned"),
        (MISTAKES, "def signed", "EDGES = ['median']\ndef signed", "edge_costs_too_much"),
        (MISTAKES, "def signed", "CONCEPT = ['mean']\ndef signed", "band_unknown"),
        (MISTAKES, "def signed", "def _answer(y, p):\n    return 0\ndef signed", "right_refused"),
        (MISTAKES, ".sum()", ".sum()  # step: 합", "step_misplaced"),
        (TEST, '"값")', '"값", examples=20)', "few_examples"),
        (TEST, "must_match(problem)", "must_match(problem, absolute=9)", "constant_earns"),
        (
            TEST,
            "@given(problems())",
            "@given(st.just(call(np.ones(1), np.ones(1))))",
            "table_earns",
        ),
        (TEST, "def test_value", "def value", "crashed"),
        ("exercises/mae/mae.py", "raise NotImplementedError", "return 1.5", "stub_filled"),
        ("exercises/mae/mae.py", "predictions: np", "guesses: np", "signatures_differ"),
        ("exercises/mae/mae.py", "1.5", "2.5", "example_false"),
        ("exercises/mae/mae.py", ">>>", "", "no_example"),
        ("exercises/mae/test_mae.py", "approx(1.5)", "approx(2.5)", "public_refuses"),
        ("exercises/mae/test_mae.py", "def test_example", "def example", "public_too_weak"),
    ],
)
def test_verify_finds(tmp_path, edit, file, old, new, label):
    edit(file, old, new)
    assert label in [finding.label for finding in verify(tmp_path, "mae", 7, with_files=True)]


WIDE = """
from grader.authoring.properties import wide

@wide(problems(), numbers=["y", "predictions"], large=[call(np.ones(SIZE), np.zeros(SIZE))])
def test_wide(answer, problem):
    answer.must_match(problem)

"""


@pytest.mark.parametrize(("size", "labels"), [(300, []), (30, ["wide_misses"])])
def test_verify_proves_wide_inputs_with_slips_of_their_kind(tmp_path, edit, size, labels):
    edit(TEST, "@worth", WIDE.replace("SIZE", str(size)) + "@worth")
    assert [finding.label for finding in verify(tmp_path, "mae", 7, with_files=True)] == labels


def test_verify_says_to_install_an_allowed_package_and_goes_on(tmp_path):
    for name in ("needy", "plain"):
        run("new", name, "--course", tmp_path)
    files = {
        "exercises/needy/exercise.toml": 'allowed_imports = ["numpy", "absent_package"]',
        "solutions/needy/needy.py": "import absent_package",
    }
    write_files(tmp_path, files)
    done = run("verify", "--course", tmp_path)
    assert done.returncode == 1 and "✗ needy" in done.stdout and "absent_package" in done.stdout
    assert "pip으로 설치" in done.stdout and "ModuleNotFoundError" not in done.stdout
    assert "2문제를" in done.stdout and "1군데" in done.stdout


def test_verify_finds_a_missed_concept_that_costs_little(tmp_path, edit):
    loose = "@worth(3, '대강')\n@given(problems())\ndef test_roughly(answer, problem):\n"
    edit(TEST, "@worth", f"{loose}    answer.must_match(problem, absolute=9)\n@worth")
    edit(MISTAKES, "def signed", "CONCEPT = ['median']\ndef signed")
    found = verify(tmp_path, "mae", 7, with_files=True)
    assert "concept_costs_too_little" in [finding.label for finding in found]


def test_verify_finds_a_kit_that_would_say_something_else(tmp_path, edit, monkeypatch):
    def mistakes(store, pack, real=PackStore.mistakes):
        known = real(store, pack)
        known.ordinary = known.ordinary if store.seed == 7 else known.ordinary[1:]
        return known

    monkeypatch.setattr(PackStore, "mistakes", mistakes)
    assert [f.label for f in verify(tmp_path, "mae", 7, with_files=True)] == ["practice_differs"]


def test_a_surviving_mutant_is_listed_until_it_is_excused(tmp_path, edit):
    edit("solutions/mae/mae.py", "    return float(", "    _ = 0\n    return float(")
    tried, problems = survivors(tmp_path, "mae", 7)
    assert tried > 10 and [p.values["lines"] for p in problems] == [["_ = 1"], ["_ = -1"]]
    excuses = '"_ = 1" = "unused"\n"_ = -1" = "unused"\n"_ = 5" = "gone"'
    write_files(tmp_path, {"solutions/mae/equivalent.toml": excuses})
    assert [p.label for p in survivors(tmp_path, "mae", 7)[1]] == ["stale_excuse"]


@pytest.mark.slow
def test_a_seed_fixes_the_examples_whatever_else_is_imported(course, tmp_path):
    # This process has many local modules full of literals; the new one has none.
    write_files(tmp_path, {"a.py": "def one_se_rule(a, b):\n    return 0, 0"})
    done = run("check", tmp_path, "--only", "one_se_rule", "--seed", 5, "--json")
    digest = json.loads(done.stdout)["provenance"]["examples"]["one_se_rule"]
    assert record(course, "one_se_rule", 5).digest == digest
    assert record(course, "one_se_rule", 6).digest != digest


@pytest.mark.parametrize("name", ["one_se_rule", "recall_at"])
def test_shared_draws_record_what_hypothesis_would(course, monkeypatch, name):
    shared = record(course, name, 5)
    monkeypatch.setattr(
        SharedDraws, "run", lambda _, test, answer: run_seeded(test, 5, answer=answer)
    )
    assert record(course, name, 5) == shared
