import json
import re

import pytest

from grader.cli.main import main
from grader.core.templating import messages
from tests.support import NEIGHBOUR, RIGHT, ROOT, WITHOUT_SQRT_K, run, starting_with, write_files


def call(capsys, *arguments):
    try:
        code = main(list(map(str, arguments)))
    except SystemExit as stop:
        code = stop.code
    return code, *capsys.readouterr()


@pytest.mark.parametrize("command", messages("help")["commands"])
def test_help_is_korean(capsys, command):
    code, shown, _ = call(capsys, command, "--help")
    assert code == 0 and shown.startswith("사용법: grader " + command)
    assert not re.search("usage|options|positional|show this", shown)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("chek", "그런 명령은 없습니다"),
        ("check --nope", "알 수 없는 인자"),
        ("check --only", "값을 하나"),
        ("check --json=1", "값을 받지 않는"),
        ("check nowhere", "찾을 수 없습니다: nowhere"),
        ("check --only one_se", "비슷한 문제: one_se_rule"),
        ("check --course nowhere", "과목 폴더가 아닙니다"),
        ("hint", "빠졌습니다: ID"),
        ("grade class", "빠졌습니다: --out"),
        ("grade nowhere --out out", "찾을 수 없습니다"),
        ("grade class --out out --jobs 0", "1 이상의 정수"),
        ("grade class --out out --seed x", "0 이상의 정수"),
        ("grade class --out out --only nope", "그런 문제는 없습니다"),
        ("grade class --out class/a.py/out", "저장할 수 없는"),
        ("new Bad-Name", "문제 이름으로 쓸 수 없습니다"),
    ],
)
def test_misuse_gets_a_korean_sentence(capsys, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(write_files(tmp_path, {"class/a.py": RIGHT}))
    code, _, error = call(capsys, *arguments.split())
    assert code == 2 and words in " ".join(error.split()) and "Traceback" not in error


@pytest.mark.parametrize(("source", "code"), [(RIGHT, 0), (WITHOUT_SQRT_K, 1), ("", 1)])
def test_check_exits_by_the_verdict(capsys, tmp_path, source, code):
    write_files(tmp_path, {"a.py": source})
    assert call(capsys, "check", tmp_path / "a.py", "--only", "one_se_rule")[0] == code


def test_a_broken_hidden_test_is_exit_3(tmp_path):
    run("new", "mae", "--course", tmp_path)
    write_files(tmp_path, {"solutions/mae/test_mae.py": "SECRET = 1 / 0"})
    done = run("check", tmp_path / "solutions/mae/mae.py", "--course", tmp_path, "--json")
    assert done.returncode == 3 and "SECRET" not in done.stdout
    assert json.loads(done.stdout)["submissions"][0]["exercises"][0]["status"] == "grader_error"


def test_list_json(capsys, course):
    rows = {row["id"]: row for row in json.loads(call(capsys, "list", "--json")[1])}
    assert sorted(rows) == course.ids
    assert (rows["one_se_rule"]["lecture"], rows["one_se_rule"]["questions"][0]) == (
        212,
        "확인 5-3",
    )


@pytest.mark.slow
def test_results_do_not_depend_on_jobs_or_on_company(tmp_path):
    only = ("--only", "gini,kfold_indices,cv_error,one_se_rule")
    documents = []
    for jobs in (1, 2):
        done = run(
            "grade", ROOT / "examples/class", "--out", tmp_path / str(jobs), "--jobs", jobs, *only
        )
        assert done.returncode == 0, done.stderr
        documents.append(json.loads((tmp_path / str(jobs) / "results.json").read_bytes()))
    assert documents[0]["submissions"] == documents[1]["submissions"]
    statuses = {e["status"] for row in documents[0]["submissions"] for e in row["exercises"]}
    assert statuses == {"passed", "failed", "unfilled", "missing", "error", "timeout"}
    for row in documents[0]["submissions"][:4]:
        alone = json.loads(
            run("check", ROOT / "examples/class" / row["student"], "--json", *only).stdout
        )
        assert alone["submissions"][0]["exercises"] == row["exercises"]


HOSTILE = "<script>{{ 7*7 }} [red] \x1b[31m ##[error]\n::error::x"


@pytest.mark.parametrize(
    "line",
    [f"raise ValueError({HOSTILE!r})", f"print({HOSTILE!r}); return 0, 0", f"return {HOSTILE!r}"],
)
def test_a_students_words_stay_text(capsys, tmp_path, line):
    name = "=CMD() <script> {{ 7×7 }} ##[error]"
    write_files(tmp_path, {f"class/{name}/{name}.py": starting_with(line) + NEIGHBOUR})
    only = ("--only", "one_se_rule")
    shown = call(capsys, "check", tmp_path / "class" / name, *only)[1]
    assert "<script>{{ 7*7 }} [red]" in " ".join(shown.split())
    shown += call(capsys, "check", tmp_path / "class" / name, "--json", *only)[1]
    shown += call(
        capsys, "grade", tmp_path / "class", "--out", tmp_path / "out", "--jobs", 1, *only
    )[1]
    assert "\x1b" not in shown and "##[" not in shown and not re.search(r"(?m)^\s*::", shown)
    [page] = (tmp_path / "out/feedback").glob("*.html")
    html = page.read_text(encoding="utf-8")
    assert "<script>" not in html and "&lt;script&gt;{{ 7*7 }}" in html
