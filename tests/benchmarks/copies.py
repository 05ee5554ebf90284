"""Plants copies, with other names, comments and order, among independently written answers."""

import ast
import random
import time
import tomllib
from functools import cache
from itertools import combinations, product
from pathlib import Path

from grader.classroom.report.known import known_answers
from grader.classroom.report.matches import Author
from grader.classroom.report.similarity import similar_answers
from grader.classroom.shapes import shape_hashes
from grader.core.files import zipped
from tests.benchmarks.classes import answer, samples, with_other_names
from tests.benchmarks.measuring import show
from tests.support import write_files

WRITTEN = tomllib.loads(Path(__file__).with_name("independent_answers.toml").read_text("utf-8"))
IDS = list(WRITTEN["author1"])
TRIALS = 20


def _names(node):
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}


def _stored(node):
    return _names(node.targets[0]) if isinstance(node, ast.Assign) else None


def disguised(code, rng):
    tree = with_other_names(ast.parse(code), rng)
    for node in ast.walk(tree):
        body = node.body if isinstance(node, ast.FunctionDef | ast.For) else []
        for place in range(len(body) - 1):
            one, other = body[place : place + 2]
            are_assignments = _stored(one) is not None and _stored(other) is not None
            if are_assignments and not (
                _stored(one) & _names(other) or _stored(other) & _names(one)
            ):
                body[place : place + 2] = other, one
        if isinstance(node, ast.FunctionDef):
            node.body.insert(0, ast.Expr(ast.Constant("직접 짠 코드")))
    tree.body.sort(key=lambda node: rng.random() * isinstance(node, ast.FunctionDef))
    return f"# 내 풀이 {rng.random()}\n{ast.unparse(tree)}\n"


def verbatim(code, rng):
    return code


def edited(code, rng):
    """Disguised, with two edits: a value gets a name of its own, or a check is added."""
    tree = ast.parse(code)
    for _ in range(2):
        blocks = [n.body for n in ast.walk(tree) if isinstance(n, ast.FunctionDef | ast.For)]
        body, place = rng.choice([(body, n) for body in blocks for n in range(len(body))])
        statement = body[place]
        if isinstance(statement, ast.Assign | ast.Return) and statement.value:
            added = f"value = {ast.unparse(statement.value)}"
            statement.value = ast.Name("value", ast.Load())
        else:
            added = f"assert len(given) < {rng.randrange(10**6)}"
        body.insert(place, ast.parse(added).body[0])
    return disguised(ast.unparse(tree), rng)


@cache
def _shapes(code):
    return shape_hashes(ast.parse(code).body)


def search(course, answers, known=None):
    """Both have each author's code by exercise."""
    authors = {Author(who): own for who, own in answers.items()}
    authors |= {Author(who, is_known=True): own for who, own in (known or {}).items()}
    shapes = {}
    for author, own in authors.items():
        for name, code in own.items():
            shapes.setdefault(name, {})[author] = _shapes(code)
    return similar_answers(course, [], shapes)


def scores(course, answers):
    return {frozenset(pair.students): pair.score for pair in search(course, answers).pairs}


def independent(course, ids=IDS):
    styles = {f"style{n}": {i: samples(course, i).right[n] for i in ids} for n in range(4)}
    return {who: {i: own[i] for i in ids} for who, own in WRITTEN.items()} | styles


def trial(course, copied, rng):
    """One author copies that many answers of another's: their pair's score, and the best other."""
    answers = independent(course)
    source, copier = rng.sample(sorted(answers), 2)
    taken = {name: disguised(answers[source][name], rng) for name in rng.sample(IDS, copied)}
    found = scores(course, answers | {copier: answers[copier] | taken})
    return found.pop(frozenset((source, copier)), 0), max(found.values(), default=0)


def plant(course, size, exercises, change, rng):
    """Seven independent authors and the copies of an eighth; the copiers; and the original."""
    answers = independent(course, rng.sample(IDS, exercises))
    original = answers.pop(rng.choice(sorted(answers)))
    copies = {
        f"copy{n}": {name: change(code, rng) for name, code in original.items()}
        for n in range(size)
    }
    return answers | copies, set(copies), original


def _tally(label, outcomes):
    """Each outcome has the copiers, the students of the first match, and all who were named."""
    whole = sum(copiers <= first for copiers, first, _ in outcomes)
    most = sum(2 * len(copiers & first) > len(copiers) for copiers, first, _ in outcomes)
    outsiders = sum(len(named - copiers) for copiers, _, named in outcomes)
    show(label, f"{whole}/{len(outcomes)}", f"most of them {most}, outsiders named {outsiders}")


def _outcome(copiers, matches):
    named = {student for match in matches for student in match.students}
    return copiers, set(matches[0].students if matches else ()), named


def planted_groups(course, rng):
    for size, change, exercises in product((2, 3, 8, 30), CHANGES, (6, 3, 1)):
        outcomes = []
        for _ in range(TRIALS):
            answers, copiers, _ = plant(course, size, exercises, change, rng)
            found = search(course, answers)
            outcomes.append(_outcome(copiers, found.groups if size > 2 else found.pairs[:1]))
        _tally(f"{size} hand in {exercises} answers, {change.__name__}: all ranked first", outcomes)


def planted_known(course, rng):
    for size, change, exercises in product((1, 8), CHANGES[1:], (6, 3, 1)):
        outcomes = []
        for _ in range(TRIALS):
            answers, copiers, original = plant(course, size, exercises, change, rng)
            found = search(course, answers, {"chatbot.py": original})
            outcomes.append(_outcome(copiers, found.with_known))
        _tally(f"{size} copy {exercises} known answers, {change.__name__}: all named", outcomes)


def false_matches(course, rng):
    assignments = [[name] for name in IDS] + [rng.sample(IDS, 6) for _ in range(40)] + [IDS]
    groups = with_known = splits = 0
    for ids in assignments:
        answers = independent(course, ids)
        groups += len(search(course, answers).groups)
        for names in [*combinations(answers, 1), list(answers)[:4], list(answers)[::2]]:
            students = {who: own for who, own in answers.items() if who not in names}
            with_known += len(search(course, students, {w: answers[w] for w in names}).with_known)
            splits += 1
    show("groups among the independent authors", groups, f"in {len(assignments)} assignments")
    show("matches with independent known answers", with_known, f"in {splits} classes")


def by_length(course):
    """Eight hand in one author's answer to an assignment of one exercise."""
    found = {"up to 14": [], "15 to 19": [], "20 or more": []}
    for name in IDS:
        answers = independent(course, [name])
        for who, own in answers.items():
            size = len(_shapes(own[name])) // 8
            groups = search(course, answers | {f"copy{n}": own for n in range(7)}).groups
            is_found = any(who in group.students for group in groups)
            list(found.values())[(size > 14) + (size > 19)].append(is_found)
    for label, own in found.items():
        show(f"8 hand in one answer of {label} shapes: grouped", f"{sum(own)}/{len(own)}")


def other_exercises(course):
    """Each style in turn is known, and the rest are the class."""
    counts = []
    for name in sorted(set(course.ids) - set(IDS)):
        styles = {str(n): {name: code} for n, code in enumerate(samples(course, name).right)}
        for who, own in styles.items():
            found = search(course, {w: styles[w] for w in styles if w != who}, {who: own})
            counts.append(len(found.groups + found.with_known))
    show("matches among the other exercises' styles", sum(counts), f"in {len(counts)} classes")


def mixed_class(course, ids, count, rng, change=verbatim):
    """Each student takes each answer from any of the eight authors."""
    authors = list(independent(course, ids).values())
    return {str(n): {i: change(rng.choice(authors)[i], rng) for i in ids} for n in range(count)}


def hidden_rings(course, rng):
    outcomes = []
    for _ in range(TRIALS):
        answers = mixed_class(course, rng.sample(IDS, 6), 200, rng)
        copies = {f"copy{n}": answers["0"] for n in range(7)}
        found = search(course, answers | copies)
        outcomes.append(_outcome({"0", *copies}, found.groups[:1]))
    _tally("8 alike among 200 who mix the authors: all ranked first", outcomes)


def growth(course, rng):
    answers = list(mixed_class(course, IDS[3:9], 4000, rng, edited).items())
    search(course, dict(answers))
    for students, known in ((500, 0), (1000, 0), (2000, 0), (2000, 2000)):
        began = time.process_time()
        search(course, dict(answers[:students]), dict(answers[students:][:known]))
        seconds = time.process_time() - began
        show(f"{students} students and {known} known, 6 exercises", f"{seconds:.2f} s", "of CPU")


def reading_known(course, folder, rng):
    ids = IDS[3:9]
    files = [
        (f"{20260001 + n}_예시/hw.py", "\n".join(answer(course, i, rng) for i in ids).encode())
        for n in range(2000)
    ]
    write_files(folder, {"known/2026.zip": zipped(files)})
    for label in ("the first time", "again"):
        began = time.process_time()
        count = known_answers(folder, course, [course.exercise(i) for i in ids]).count
        seconds = time.process_time() - began
        show(f"reading {count} known submissions, {label}", f"{seconds:.2f} s", "of CPU")


CHANGES = verbatim, disguised, edited


def similarity(bench):
    rng = random.Random(bench.seed)
    for copied in (18, 9, 6, 3, 1):
        planted, others = zip(*(trial(bench.course, copied, rng) for _ in range(40)))
        first = sum(own > other for own, other in zip(planted, others))
        remark = f"least score {min(planted):.1f}, best independent pair {max(others):.1f}"
        show(f"{copied} of 18 answers copied: ranked first", f"{first}/40", remark)
    for part in (planted_groups, planted_known, hidden_rings, false_matches):
        part(bench.course, rng)
    other_exercises(bench.course)
    by_length(bench.course)
    growth(bench.course, rng)
    reading_known(bench.course, bench.folder, rng)
