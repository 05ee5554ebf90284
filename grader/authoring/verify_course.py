"""`grader verify`: spreads the exercises' proofs over processes, and gathers the problems."""

from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec

from grader.authoring.mutants import survivors
from grader.authoring.public_side import unworded_violations
from grader.authoring.verify import verify
from grader.core.course import Course, Exercise
from grader.core.pool import Pool
from grader.core.progress import ProgressBar
from grader.core.templating import say
from grader.engine.isolation.launchers import open_portable
from grader.findings import Finding


@dataclass
class Verification:
    count: int
    mutants: int = 0
    # By what could be added: the exercises that have none of it.
    recommended: dict[str, list[str]] = field(default_factory=dict)
    # Where it is, how many seeds after the first, and what.
    problems: list[tuple[str, int, Finding]] = field(default_factory=list)


def verify_course(
    course: Course,
    only: list[str],
    seeds: range,
    jobs: int,
    progress: ProgressBar,
    with_mutants: bool = False,
    portable: bool = False,
) -> Verification:
    exercises = course.select(only)
    found = Verification(len(exercises), recommended=_recommended(course, exercises))
    ids = []
    for exercise in exercises:
        # Or the reference's own import would fail first, and look like the author's slip.
        if missing := _not_installed(course.packages(exercise)):
            found.problems.append((exercise.id, 0, Finding("not_installed", {"names": missing})))
        else:
            ids.append(exercise.id)
    if not only:
        found.problems += [("exercises/rules", 0, f) for f in unworded_violations(course)]
        found.problems += [(name, 0, Finding("no_exercise")) for name in course.orphans]
    if portable:
        # Here the download has a progress bar, and a failure of it is told once.
        open_portable(course, ("numpy",), progress).close()
    rounds = len(seeds) + 1 if with_mutants else len(seeds)
    with Pool(jobs) as pool, progress(say("verify.progress"), len(ids) * rounds) as advance:
        for step, seed in enumerate(seeds):
            prove = partial(verify, course.root, seed=seed, with_files=step == 0, portable=portable)
            for name, findings in zip(ids, pool.map(prove, ids)):
                found.problems += [(name, step, finding) for finding in findings]
                advance()
        if with_mutants:
            faulty = {name for name, _, _ in found.problems}
            sound = [name for name in ids if name not in faulty]
            mutate = partial(survivors, course.root, seed=seeds[0])
            for name, (tried, findings) in zip(sound, pool.map(mutate, sound)):
                found.mutants += tried
                found.problems += [(name, 0, finding) for finding in findings]
                advance()
    return found


def _not_installed(packages: tuple[str, ...]) -> list[str]:
    """What is no top-level name at all is left for the launcher to refuse."""
    return [name for name in packages if name.isidentifier() and find_spec(name) is None]


def _recommended(course: Course, exercises: list[Exercise]) -> dict[str, list[str]]:
    lacking = {"hints": [exercise.id for exercise in exercises if not exercise.hints]}
    for name in ("mistakes", "styles"):
        files = {e.id: course.secret / e.id / f"{name}.py" for e in exercises}
        lacking[name] = [exercise_id for exercise_id, path in files.items() if not path.is_file()]
    return {name: ids for name, ids in lacking.items() if ids}
