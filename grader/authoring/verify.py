"""Proves an exercise under one seed, grading every sample answer by the students' own route."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec import Raw, msgpack

from grader.authoring.generic_slips import generic_slips
from grader.authoring.portability import portable_problems
from grader.authoring.public_side import public_problems
from grader.authoring.samples import sample_answer
from grader.core.calls.arguments import decode_arguments
from grader.core.calls.calling import Caller
from grader.core.calls.objects import Steps
from grader.core.calls.wire import ITSELF, Call, Outcome
from grader.core.course import Course, Exercise
from grader.core.pack import Pack
from grader.core.results import ExerciseResult
from grader.core.submission import Submission
from grader.core.templating import say_error
from grader.engine.answers.finder import AnswerFinder
from grader.engine.feedback import plain_feedback
from grader.engine.grading import Grader
from grader.engine.packs.faults import explained
from grader.engine.packs.parts import SHARED
from grader.engine.packs.record import record
from grader.engine.packs.secret_side import SecretSide, label_of
from grader.engine.packs.store import PackStore
from grader.findings import Finding, UserError
from grader.verdicts.judge import Judge

# The least share of the points for a slip on one kind of edge; the most for a missed concept.
EDGE_KEEPS, CONCEPT_KEEPS = 0.7, 0.5


def verify(
    root: Path, exercise_id: str, seed: int, with_files: bool, portable: bool = False
) -> list[Finding]:
    """The exercise's problems. `with_files` adds the checks that no seed can change."""
    course = Course(root)
    try:
        exercise = course.exercise(exercise_id)
        missing = _missing_files(course, exercise_id)
        if missing:
            return [Finding("missing_file", {"file": file}) for file in missing]
        with closing(Grader(PackStore(course, seed), warm=True, points_at_lines=False)) as grader:
            if not with_files:
                # Further seeds are used once, and would only fill the cache.
                pack = record(course, exercise_id, seed)
                grader.judges[exercise_id] = Judge(pack, partial(grader.packs.mistakes, pack))
            proof = _Proof(grader, exercise)
            problems = [*proof.right_answers(), *proof.mistakes(), *proof.no_free_points()]
            problems += proof.wide_inputs()
            if with_files:
                problems += [
                    *proof.completeness(),
                    *proof.parts(),
                    *proof.chaining(),
                    *proof.timed_input(),
                    *public_problems(course, exercise),
                ]
                problems = problems or list(proof.practice_agrees())
            if portable and not problems:
                problems += portable_problems(grader, exercise, proof.samples)
            return problems
    except UserError as error:
        return [Finding("crashed", {"lines": say_error(error).splitlines()})]
    except Exception as error:
        return [Finding("crashed", {"lines": explained(error, course.root)})]


def _missing_files(course: Course, name: str) -> list[str]:
    public, secret = course.public / name, course.secret / name
    needed = public / f"{name}.py", secret / f"{name}.py", secret / f"test_{name}.py"
    return [path.relative_to(course.root).as_posix() for path in needed if not path.is_file()]


class _Proof:
    def __init__(self, grader: Grader, exercise: Exercise) -> None:
        self.grader, self.course, self.exercise = grader, grader.course, exercise
        self.secret = SecretSide(self.course, exercise.id)
        self.judge = grader.judge(exercise.id)
        self.samples: dict[tuple[str, str], ExerciseResult] = {}

    def grade(self, submission: Submission) -> ExerciseResult:
        result = self.grader.result(AnswerFinder(submission, self.course), self.exercise)
        # A sentence that cannot be made is a problem of the exercise too.
        self._feedback(result)
        return result

    def _feedback(self, result: ExerciseResult) -> list[str]:
        return plain_feedback(self.course, self.exercise, result).splitlines()

    def grade_sample(self, file: str, function: str) -> ExerciseResult:
        result = self.grade(sample_answer(self.course, self.exercise.id, file, function))
        self.samples[file, function] = result
        return result

    def practice_agrees(self) -> Iterator[Finding]:
        """The students' kit tells each sample graded so far just what the hidden tests did."""
        practice = PackStore(self.course, self.course.settings.practice_seed)
        with closing(Grader(practice, warm=True, points_at_lines=False)) as grader:
            for (file, function), hidden in self.samples.items():
                sample = sample_answer(self.course, self.exercise.id, file, function)
                public = grader.result(AnswerFinder(sample, self.course), self.exercise)
                if _told(public) != _told(hidden):
                    lines = self._feedback(hidden) + self._feedback(public)
                    yield Finding("practice_differs", {"name": function, "lines": lines})

    def right_answers(self) -> Iterator[Finding]:
        name = self.exercise.id
        for file, function in [(name, name), *(("styles", style) for style in self.secret.styles)]:
            result = self.grade_sample(file, function)
            if result.status != "passed":
                yield Finding("right_refused", {"name": function, "lines": self._feedback(result)})

    def mistakes(self) -> Iterator[Finding]:
        for name, known in zip(self.secret.mistakes, self.judge.namer.known, strict=True):
            result = self.grade_sample("mistakes", name)
            labels = {finding.label for finding in known.failed.values()}
            if result.status == "passed":
                yield Finding("mistake_passes", {"name": name})
            elif label_of(name) not in result.mistakes:
                yield Finding("mistake_misnamed", {"name": name, "lines": self._feedback(result)})
            elif known.failed and not known.failed_pinned:
                yield Finding("mistake_unpinned", {"name": name})
            elif len(known.failed) == len(self.judge.cases) and labels == {"raised"}:
                yield Finding("mistake_only_raises", {"name": name})
            else:
                yield from self._band(name, result.verdict.share)

    def _band(self, name: str, share: float) -> Iterator[Finding]:
        """A variant that is listed by its own name has its own band."""
        edges, concept = self.secret.band("EDGES"), self.secret.band("CONCEPT")
        listed = name if name in edges + concept else label_of(name)
        values = {"name": name, "percent": round(100 * share)}
        if listed in edges and share < EDGE_KEEPS - 1e-9:
            yield Finding("edge_costs_too_much", values)
        if listed in concept and share > CONCEPT_KEEPS + 1e-9:
            yield Finding("concept_costs_too_little", values)

    def wide_inputs(self) -> Iterator[Finding]:
        """Each kind of wide input catches a slip of its kind."""
        for test in self.secret.tests.values():
            if widening := vars(test).get("widening"):
                wide = self.judge.wide
                assert wide, "@wide gave no input"
                for kind, slip in generic_slips(self.secret.reference, self.judge.pack, widening):
                    findings = wide.examine(Caller(slip)).findings
                    if kind not in {wide.owners[number].name for number in findings}:
                        yield Finding("wide_misses", {"kind": kind})

    def parts(self) -> Iterator[Finding]:
        secret = self.secret
        for name in {*secret.band("EDGES"), *secret.band("CONCEPT")} - secret.mistakes.keys():
            yield Finding("band_unknown", {"name": name})
        if secret.parts.shared and self.grade_sample("mistakes", SHARED).status != "passed":
            lines = self._feedback(self.samples["mistakes", SHARED])
            yield Finding("right_refused", {"name": SHARED, "lines": lines})
        taken = {step for steps in self.judge.pack.steps.values() for step in steps}
        marks = secret.parts.step_marks
        if marks and (marks != len(secret.parts.step_names) or not taken):
            yield Finding("step_misplaced")

    def chaining(self) -> Iterator[Finding]:
        """Only a call's last step is compared, so a `return self` before it would go unseen."""
        pack = self.judge.pack
        last: set[str] = set()
        returning_self: set[str] = set()
        for call in pack.calls if pack.is_a_class else ():
            *making, steps = decode_arguments(call.arguments)
            last.add(steps[-1][0])
            for count, (name, _) in enumerate(steps[:-1], start=1):
                if name not in last | returning_self:
                    value = self.secret.reference(*making, Steps(steps[:count]))
                    returning_self |= {name} if value is ITSELF else set()
        for name in sorted(returning_self - last):
            yield Finding("self_unchecked", {"name": name})

    def timed_input(self) -> Iterator[Finding]:
        if self.exercise.speed and not self.grader.pace(self.exercise).is_measurable():
            yield Finding("timed_too_small")

    def no_free_points(self) -> Iterator[Finding]:
        """Neither a constant, nor a table of what the practice pack shows, earns anything."""
        pack = self.judge.pack
        for prop in pack.properties:
            calls = [pack.calls[case.call] for case in prop.cases]
            least = self.course.settings.quotas.examples
            if prop.weight and sum(call.repeats for call in set(calls)) < least:
                values = {"name": prop.name, "count": len(set(calls)), "least": least}
                yield Finding("few_examples", values)
        for constant, _ in Counter(_dues(pack).values()).most_common(3):
            if self._share_of({}, constant):
                yield Finding("constant_earns", {"value": str(msgpack.decode(constant))[:60]})
        practice_seed = self.course.settings.practice_seed
        if self.grader.packs.seed != practice_seed:
            table = _dues(PackStore(self.course, practice_seed).get(self.exercise.id))
            if self._share_of(table, Counter(table.values()).most_common(1)[0][0]):
                yield Finding("table_earns")

    def _share_of(self, table: dict[bytes, bytes], otherwise: bytes) -> float:
        return self.judge.verdict(self.judge.examine(partial(_look_up, table, otherwise))).share

    def completeness(self) -> Iterator[Finding]:
        name, secret = self.exercise.id, self.secret
        stub = (self.course.public / name / f"{name}.py").read_bytes()
        if self.grade(Submission("stub", {f"{name}.py": stub})).status != "unfilled":
            yield Finding("stub_filled")
        is_core, quotas = self.exercise.core, self.course.settings.quotas
        mistakes = len(set(map(label_of, secret.mistakes)))
        for label, count, least in (
            ("few_mistakes", mistakes, max(quotas.mistakes, is_core * quotas.core_mistakes)),
            ("few_styles", len(secret.styles), max(quotas.styles, is_core * quotas.core_styles)),
            ("few_hints", len(self.exercise.hints), quotas.hints),
        ):
            if count < least:
                yield Finding(label, {"count": count, "least": least})
        for mistake in secret.mistakes:
            if not secret.explanation(mistake):
                yield Finding("unexplained", {"name": mistake})


def _told(result: ExerciseResult) -> object:
    return result.status, result.score, result.mistakes, result.verdict.counterexample


def _dues(pack: Pack) -> dict[bytes, bytes]:
    cases = (case for prop in pack.properties for case in prop.cases if case.due)
    return {pack.calls[case.call].arguments: case.due for case in cases}


def _look_up(table: dict[bytes, bytes], otherwise: bytes, calls: Sequence[Call]) -> list[Outcome]:
    values = [(call, table.get(call.arguments, otherwise)) for call in calls]
    return [
        Outcome(value if call.repeats == 1 else msgpack.encode([(Raw(value), call.repeats)]))
        for call, value in values
    ]
