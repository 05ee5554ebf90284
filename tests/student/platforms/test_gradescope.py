"""The zip in Gradescope's layout, as root on a kernel without Landlock, in 768 MB."""

import json
import os
import shutil
import sys
import zipfile

import pytest

from tests.machines import WITHOUT_ANYTHING, WITHOUT_LANDLOCK
from tests.runners import new_python
from tests.support import RIGHT, WITHOUT_SQRT_K, run, starting_with, write_files

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux" or os.geteuid(), reason="needs root"),
    pytest.mark.slow,
]


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    """What setup.sh leaves, less its downloads."""
    root = tmp_path_factory.mktemp("autograder")
    policy = "exercises = ['one_se_rule']\ndeadline = 2027-03-09\n[points]\none_se_rule = 12.5"
    made = run(
        "gradescope", "upload.zip", "--policy", "p.toml", cwd=write_files(root, {"p.toml": policy})
    )
    assert made.returncode == 0 and "12.5점" in made.stdout and "따로 정하세요" in made.stdout
    source = root / "source"
    with zipfile.ZipFile(root / "upload.zip") as archive:
        archive.extractall(source)
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    assert run("-n", source / "setup.sh", program=["bash"]).returncode == 0
    new_python(source / "venv")
    pip = [source / "venv/bin/python", "-m", "pip", "install", "--no-index"]
    assert run(*source.glob("*.whl"), program=pip).returncode == 0
    shutil.copy(source / "run_autograder", root)
    return write_files(root, {"submission_metadata.json": "{}"})


def submit(image, files, machine=WITHOUT_LANDLOCK):
    shutil.rmtree(image / "submission", ignore_errors=True)
    (image / "submission").mkdir()
    write_files(image / "submission", files)
    script = f"ulimit -v {768 * 1024}; bash {image}/run_autograder"
    assert run("bash", "-c", script, program=machine).returncode == 0
    return json.loads((image / "results/results.json").read_bytes())


def test_right_wrong_and_empty(image):
    assert submit(image, {"a.py": RIGHT})["score"] == 12.5
    assert submit(image, {})["score"] == 0
    result = submit(image, {"a.py": WITHOUT_SQRT_K})
    practice, hidden = result["tests"]
    assert (result["score"], result["output_format"]) == (0, "text")
    assert practice["visibility"] == "visible" and "score" not in practice
    assert hidden["visibility"] == "after_due_date"
    assert "√k" in practice["output"] and "√k" in hidden["output"]


def test_what_is_visible_does_not_depend_on_the_hidden_seed(image):
    echo = starting_with("if fold_errors.shape[1] == 5: raise ValueError(fold_errors)")
    before = submit(image, {"a.py": echo})
    [seed] = image.rglob("seed.txt")
    seed.write_text("12345")
    assert submit(image, {"a.py": echo})["tests"][0] == before["tests"][0]


def test_prying(image):
    [reference] = image.rglob("solutions/one_se_rule/one_se_rule.py")
    for path in (reference, image / "submission_metadata.json", image / "results/results.json"):
        result = submit(image, {"a.py": starting_with(f"open({str(path)!r}).close()")})
        assert result["score"] == 0 and "FileNotFoundError" in result["tests"][1]["output"]


def test_with_no_confinement_nothing_runs_and_the_result_says_whose_fault(image):
    result = submit(image, {"a.py": RIGHT}, WITHOUT_ANYTHING)
    assert result["score"] == 0 and "답안의 잘못이 아니" in result["output"]
