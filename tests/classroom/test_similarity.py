import ast
import random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.classroom.report import known_sources
from grader.classroom.report.known import known_answers
from grader.classroom.report.matches import Author
from grader.classroom.report.similarity import similar_answers
from grader.classroom.shapes import shape_hashes
from grader.core.results import ExerciseResult, SubmissionResult
from grader.core.verdict import Verdict
from tests.benchmarks.classes import samples
from tests.benchmarks.copies import disguised, independent, mixed_class, scores, search, trial
from tests.classroom import downloads
from tests.classroom.downloads import Sample, zipped
from tests.support import FUNCTION, RIGHT, notebook, write_files

EXERCISES = ["gini", "best_split", "cv_error", "one_se_rule", "oob_accuracy", "proximity"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_a_copy_ranks_above_every_independent_pair(course, seed):
    planted, best_independent = trial(course, 18, random.Random(seed))
    assert planted > 2 * best_independent


def test_a_planted_copy_ranks_first_and_a_common_answer_not_at_all(course):
    def style(number):
        return {name: samples(course, name).right[number] for name in EXERCISES}

    answers = {f"usual {n}": style(0) for n in range(20)} | {n: style(int(n)) for n in "123"}
    answers["copy"] = {name: disguised(code, random.Random(0)) for name, code in style(2).items()}
    assert list(scores(course, answers)) == [{"2", "copy"}]


@given(st.sampled_from(EXERCISES), st.integers(0, 3), st.randoms())
def test_names_comments_and_order_do_not_count(course, name, number, rng):
    code = samples(course, name).right[number]
    copy = disguised(code, rng)
    assert copy != code
    assert shape_hashes(ast.parse(copy).body) == shape_hashes(ast.parse(code).body)


def test_only_a_wrong_output_without_a_name_is_evidence(course):
    def row(student, mistakes):
        verdict = Verdict("failed", signature=student[0])
        result = ExerciseResult("gini", "failed", 0, 10, mistakes, "", verdict)
        return SubmissionResult(student, 0, 10, [result])

    rows = [row("a1", []), row("a2", []), row("b1", ["known"]), row("b2", ["known"]), row("c", [])]
    assert [pair.students for pair in similar_answers(course, rows, {}).pairs] == [["a1", "a2"]]


def copies_of(answers, count):
    rng = random.Random(0)
    return {f"copy{n}": {i: disguised(answers[i], rng) for i in answers} for n in range(count)}


@pytest.mark.parametrize("size", [3, 8, 30])
def test_copies_form_one_group_and_do_not_come_back_as_pairs(course, size):
    answers = independent(course, EXERCISES)
    copies = copies_of(answers.pop("author1"), size)
    found = search(course, answers | copies)
    assert [set(group.students) for group in found.groups] == [set(copies)]
    assert not any(set(pair.students) <= set(copies) for pair in found.pairs)


def test_two_of_a_group_who_share_more_are_a_pair_as_well(course):
    answers = independent(course, ["best_split", "nested_cv"])
    source = answers.pop("author1")
    copies = copies_of({"best_split": source["best_split"]}, 8) | copies_of(source, 2)
    found = search(course, answers | copies)
    assert [len(group.students) for group in found.groups] == [8]
    assert found.pairs[0].students == ["copy0", "copy1"]


def test_two_who_meet_in_several_groups_are_a_pair_as_well(course):
    source = independent(course, ["best_split", "nested_cv"])["author1"]
    others = {f"{name}{n}": {name: source[name]} for name in source for n in range(3)}
    fillers = {str(n): dict.fromkeys(source, "def f(): pass") for n in range(30)}
    found = search(course, others | fillers | copies_of(source, 2))
    assert len(found.groups) == 2
    assert [pair.students for pair in found.pairs] == [["copy0", "copy1"]]


def test_a_ring_stands_out_of_a_class_where_every_answer_is_popular(course):
    answers = mixed_class(course, EXERCISES, 100, random.Random(0))
    copies = copies_of(answers.pop("0"), 8)
    assert set(search(course, answers | copies).groups[0].students) == set(copies)


def test_independent_authors_form_no_group(course):
    answers = independent(course)
    assert search(course, answers).groups == []
    known = {who: answers.pop(who) for who in list(answers)[::2]}
    assert search(course, answers, known).with_known == []


@pytest.mark.parametrize("size", [3, 40])
def test_short_answers_make_no_group_even_with_a_known_one(course, size):
    short = ["gini", "recall_at", "oob_probability", "kfold_indices", "proximity"]
    obvious = {name: samples(course, name).right[0] for name in short}
    found = search(course, copies_of(obvious, size), {"chatbot": obvious})
    assert found.groups == found.with_known == []


@pytest.mark.parametrize("stub, groups", [("", 1), (FUNCTION, 0)])
def test_code_that_a_stub_gives_makes_no_group(tmp_path, stub, groups):
    course = SimpleNamespace(public=write_files(tmp_path, {"a/a.py": stub}), ids=["a"])
    own = shape_hashes(ast.parse(FUNCTION + "def a(x):\n    return x + 1\n").body)
    shapes = {"a": {Author(str(n)): own for n in range(8)}}
    assert len(similar_answers(course, [], shapes).groups) == groups


@pytest.mark.parametrize("size", [1, 2, 30])
def test_copies_of_a_known_answer_are_shown_beside_it(course, size):
    answers = independent(course, EXERCISES)
    known = {"chatbot": answers.pop("author1"), "unused": answers.pop("author2")}
    copies = copies_of(known["chatbot"], size)
    [match] = search(course, answers | copies, known).with_known
    assert (set(match.students), match.known) == (set(copies), ["chatbot"])
    assert {evidence.shown[1] for evidence in match.evidence} == {Author("chatbot", True)}


def test_known_answers_are_not_matched_with_each_other(course):
    answers = independent(course, EXERCISES)
    found = search(course, answers, copies_of(answers.pop("author1"), 5))
    assert found.groups == found.with_known == []


@pytest.fixture
def read_known(course, tmp_path):
    def read(files):
        write_files(tmp_path / "known", files)
        return known_answers(tmp_path, course, [course.exercise(n) for n in EXERCISES])

    return read


GINI = "def gini(y):\n    return 2 * y.mean() * (1 - y.mean())\n"


def test_each_file_folder_and_zip_is_a_source_and_none_is_run(read_known, tmp_path):
    known = read_known(
        {
            "chatbot.py": f"open({str(tmp_path / 'ran')!r}, 'w')\n{RIGHT}",
            "chatbot.ipynb": notebook("%pip install numpy", RIGHT),
            "senior.zip": zipped({"hw/a.py": RIGHT, "hw/report.pdf": "%PDF"}),
            "blog/first.py": GINI,
            "blog/second.py": RIGHT,
            ".DS_Store": "",
        }
    )
    assert list(known.answers) == ["blog", "chatbot.ipynb", "chatbot.py", "senior.zip"]
    assert known.answers["blog"].shapes.keys() == {"gini", "one_se_rule"}
    assert known.answers["senior.zip"].code("one_se_rule").strip() == FUNCTION.strip()
    assert known.problems == [] and not (tmp_path / "ran").exists()


def unnumbered_files(students):
    return {f"hw1/{s.login}/hw.py": s.source for s in students}


@pytest.mark.parametrize("is_zipped", [True, False])
@pytest.mark.parametrize(
    "layout",
    [downloads.moodle_files, downloads.canvas_files, downloads.plain_files, unnumbered_files],
)
def test_a_class_counts_each_submission_under_its_path(read_known, layout, is_zipped):
    files = layout([Sample(n) for n in (0, 1, 3)])
    top = "2026.zip" if is_zipped else "2026"
    known = read_known(
        {top: zipped(files)} if is_zipped else {f"{top}/{n}": files[n] for n in files}
    )
    assert known.count == 3 and known.problems == []
    for name, path in zip(sorted(known.answers), sorted(files), strict=True):
        assert name.startswith(f"{top}/") and name.rpartition("/")[2] in path.split("/")


def test_every_version_of_a_function_is_compared(read_known):
    known = read_known({"chat.py": RIGHT + downloads.PARTLY_RIGHT})
    assert known.count == 1
    assert ["max(lam" in own.code("one_se_rule") for own in known.answers.values()] == [False, True]


def test_what_cannot_be_read_is_named(read_known, tmp_path):
    read_known({"good.py": RIGHT})
    (tmp_path / "known/empty").mkdir()
    (tmp_path / "known/gone.py").symlink_to(tmp_path / "nowhere")
    bad = {"cut.zip": b"PK", "cut.ipynb": "{", "a.pdf": "%PDF", "other.py": "def f(): return 1"}
    bad["syntax.py"] = GINI + RIGHT.replace("best =", "best = =")
    a_class = downloads.plain_files([Sample(0)]) | {"20270009_예시.zip": b"PK"}
    known = read_known(bad | {"2026.zip": zipped(a_class)})
    named = {name for name, _ in known.problems}
    assert named == {*bad, "empty", "gone.py", "2026.zip/20270009_예시.zip"}
    assert known.count == 3


def test_a_file_in_place_of_the_folder_is_named(course, tmp_path):
    write_files(tmp_path, {"known": RIGHT})
    assert [name for name, _ in known_answers(tmp_path, course, []).problems] == ["known"]


def test_only_changed_content_is_parsed_again(read_known, tmp_path, monkeypatch):
    parsed, finder = [], known_sources.AnswerFinder

    def counting(submission, course):
        parsed.append(submission.student)
        return finder(submission, course)

    monkeypatch.setattr(known_sources, "AnswerFinder", counting)
    first = read_known({"2026/20260001.py": RIGHT, "2026/20260002.py": GINI})
    assert read_known({}) == first and len(parsed) == 2
    changed = read_known({"2026/20260002.py": RIGHT + GINI})
    assert parsed[2:] == ["20260002"] and changed != first
    (tmp_path / ".cache/known").write_bytes(b"damaged")
    assert read_known({}) == changed
    (tmp_path / "known/2026/20260001.py").unlink()
    assert read_known({}).count == 1
