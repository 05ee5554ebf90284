"""`grader release`: what goes into a kit, and what must not."""

import zipfile

import pytest

from tests.kits import EXERCISES
from tests.support import NEIGHBOUR, RIGHT, ROOT, run, write_files


def test_an_unchanged_release_changes_no_byte(kit):
    def contents():
        return {path: path.read_bytes() for path in kit.folder.rglob("*") if path.is_file()}

    before = contents()
    assert run("release", kit.folder, "--only", EXERCISES).returncode == 0
    assert contents() == before


def test_the_engine_holds_no_course(kit):
    [engine] = kit.folder.glob("wheels/engine/*.whl")
    names = zipfile.ZipFile(engine).namelist()
    assert "grader/toolkit.py" in names
    assert not [name for name in names if "exercises/" in name or name.endswith(".pack")]


def test_files_beside_a_stub_reach_the_kit_unless_their_names_collide(tmp_path):
    for name in ("mae", "mad"):
        run("new", name, "--course", tmp_path / "course")
    beside = {"mae/data/rows.csv": "1,2", "mae/plots.py": "", "mae/figure_rows.csv": "3"}
    write_files(tmp_path / "course/exercises", beside | {"mad/plots.py": ""})
    release = ("release", tmp_path / "kit", "--course", tmp_path / "course")
    assert run(*release).returncode == 0
    folder = tmp_path / "kit/exercises"
    visible = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
    assert visible == {"mae.py", "mad.py", "plots.py", "data/rows.csv"}
    [wheel] = tmp_path.glob("kit/wheels/*.whl")
    assert any(name.endswith("mae/figure_rows.csv") for name in zipfile.ZipFile(wheel).namelist())

    write_files(tmp_path / "course/exercises", {"mad/plots.py": "# other"})
    done = run(*release)
    assert done.returncode == 2 and "plots.py" in done.stderr


def test_releasing_again_keeps_work_and_drops_only_untouched_files(kit):
    kit.write("one_se_rule", RIGHT)
    kit.write("cv_error", NEIGHBOUR)
    done = run("release", kit.folder, "--only", "one_se_rule,kfold_indices")
    assert "exercises/one_se_rule.py" in done.stdout
    left = {p.stem: p.read_text(encoding="utf-8") for p in (kit.folder / "exercises").glob("*.py")}
    assert left.keys() == {"one_se_rule", "cv_error", "kfold_indices"}
    assert (left["one_se_rule"], left["cv_error"]) == (RIGHT, NEIGHBOUR)
    [wheel] = kit.folder.glob("wheels/*.whl")
    assert wheel.name in (kit.folder / "requirements.txt").read_text()


SOLUTION = "return float(np.abs(y - predictions).mean())"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("mae/mae.py", f"\ndef mae(y, predictions):\n    {SOLUTION}\n"),
        ("mae/mae.py", f"\n# {SOLUTION}\n"),
        ("mae/exercise.toml", f"\n# {SOLUTION}\n"),
        ("toolkit/tools.py", f"def tool(y, predictions):\n  {SOLUTION.replace(' - ', '-')}\n"),
        ("mae/draft.py", f"def draft(y, predictions):\n    {SOLUTION}\n"),
        ("course.toml", "# SEED"),
    ],
)
def test_release_refuses_to_leak(tmp_path, file, text):
    run("new", "mae", "--course", tmp_path / "course")
    path = tmp_path / "course/exercises" / file
    path.parent.mkdir(exist_ok=True)
    with path.open("a", encoding="utf-8") as public:
        public.write(text.replace("SEED", (tmp_path / "course/solutions/seed.txt").read_text()))
    done = run("release", tmp_path / "kit", "--course", tmp_path / "course")
    assert done.returncode == 2 and file in done.stderr
    assert not (tmp_path / "kit").exists()


def test_release_refuses_the_folder_that_holds_the_answers():
    done = run("release", ROOT, "--only", "gini")
    assert done.returncode == 2 and "solutions" in done.stderr


def test_a_policy_chooses_the_kits_exercises(tmp_path):
    (tmp_path / "policy.toml").write_text('exercises = ["gini"]\ndeadline = "2027-03-09 23:59"')
    assert run("release", "kit", "--policy", "policy.toml", cwd=tmp_path).returncode == 0
    assert [path.name for path in tmp_path.glob("kit/exercises/*.py")] == ["gini.py"]
