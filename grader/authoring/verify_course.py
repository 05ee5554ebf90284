"""`grader verify`: spreads the exercises' proofs over processes, and gathers the problems."""

from dataclasses import dataclass, field
from functools import partial

from grader.authoring.mutants import survivors
from grader.authoring.public_side import unworded_violations
from grader.authoring.verify import verify
from grader.core.course import Course
from grader.core.pool import Pool
from grader.core.progress import ProgressBar
from grader.core.templating import say
from grader.findings import Finding


@dataclass
class Verification:
    count: int
    mutants: int = 0
    # Where it is, how many seeds after the first, and what.
    problems: list[tuple[str, int, Finding]] = field(default_factory=list)


def verify_course(
    course: Course,
    only: list[str],
    seeds: range,
    with_mutants: bool,
    jobs: int,
    progress: ProgressBar,
) -> Verification:
    ids = [exercise.id for exercise in course.select(only)]
    found = Verification(len(ids))
    if not only:
        found.problems += [("exercises/rules", 0, f) for f in unworded_violations(course)]
        found.problems += [(name, 0, Finding("no_exercise")) for name in course.orphans]
    rounds = len(seeds) + 1 if with_mutants else len(seeds)
    with Pool(jobs) as pool, progress(say("verify.progress"), len(ids) * rounds) as advance:
        for step, seed in enumerate(seeds):
            prove = partial(verify, course.root, seed=seed, with_files=step == 0)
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
