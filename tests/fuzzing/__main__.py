"""Coverage-guided fuzzing, outside CI: `python -m tests.fuzzing loader|wire CORPUS [FLAG...]`.

It needs `pip install atheris`. The flags are libFuzzer's, such as -max_total_time=1800.
"""

import contextlib
import sys
from pathlib import Path

import atheris
from msgspec import msgpack

with atheris.instrument_imports(include=["grader"]):
    from grader.core.calls import wire
    from grader.core.course import Course
    from grader.core.submission import Submission
    from grader.engine.answers.broken import broken_part, syntax_finding
    from grader.engine.answers.finder import AnswerFinder
    from grader.engine.answers.surroundings import Version
    from grader.engine.explaining import without_answer
    from grader.engine.feedback import finding_sentence, note_sentence
    from grader.engine.isolation.own_files import OwnFiles
    from grader.engine.packs.store import PackStore
    from grader.verdicts.judge import Judge

from grader.engine import explaining
from tests.engine.answers.test_what_really_runs import RIGHT_ANSWERS
from tests.support import as_bytes

COURSE = Course()
COURSE.mount()
JUDGES = [Judge(PackStore(COURSE).get(name)) for name in ("gini", "kfold_indices", "grow_tree")]
# A process for each input would leave no time for fuzzing.
explaining.version_for_syntax = lambda code: None


def loader(data):
    """All that the judge does with a student's files. No fuzzed code is ever run."""
    files = dict(zip(("gini.py", "lib/util (1).py", "hw.ipynb"), data.split(b"\x01")))
    finder = AnswerFinder(Submission("fuzzed", files), COURSE)
    found = finder.candidates("gini")
    finder.fingerprint("gini")
    verdict = without_answer(finder, "gini", found)
    finding_sentence(COURSE, COURSE.exercise("gini"), verdict.finding)
    for note in verdict.notes + finder.notes:
        note_sentence(note)
    for candidates in found:
        for statement in candidates.written[-5:]:
            version = Version("gini", candidates.source, statement)
            if broken := broken_part(version):
                finding_sentence(COURSE, syntax_finding(version.source, broken)[0])
            for surroundings in version.surroundings():
                assert statement in surroundings.statements
                listing = finder.listing(version, surroundings.statements)
                program = listing.program("gini")
                wire.frame(wire.Job(program, []))
                OwnFiles(program.modules).anywhere("util")
                for number in list(listing.statements)[:20]:
                    listing.locate_loop([wire.Frame(number, 2)])


def wire_decoder(data):
    """As a reply, and as the value that an answer returns to every call."""
    with contextlib.suppress(wire.WireError):
        wire.take_reply(bytearray(len(data).to_bytes(4) + data))
    with contextlib.suppress(wire.WireError):
        wire.take_reply(bytearray(data))
    judge = JUDGES[len(data) % len(JUDGES)]
    verdict = judge.verdict(judge.examine(lambda calls: [wire.Outcome(data)] * len(calls)))
    assert verdict.share == 0
    finding_sentence(COURSE, COURSE.exercise(judge.pack.exercise), verdict.finding)
    msgpack.encode(verdict)


def seeds(target):
    if target == "wire":
        outcome = wire.Outcome(raised=wire.Raised("E", "m", (wire.Frame(0, 1),)))
        replies = [wire.Ready(1), wire.Step("slow", 1), wire.Beat(1, ()), wire.Done([outcome])]
        values = [0.5, [[0, 1], [2]], [[[[0], [1]], 2]], {"value": 1.0}, msgpack.Ext(5, b"x")]
        return map(msgpack.encode, replies + values)
    answers = [a if isinstance(a, dict) else {"": a} for a in RIGHT_ANSWERS.values()]
    return (b"\x01".join(map(as_bytes, files.values())) for files in answers)


target, corpus = sys.argv[1], Path(sys.argv[2])
corpus.mkdir(parents=True, exist_ok=True)
for number, seed in enumerate(seeds(target)):
    (corpus / f"seed-{number}").write_bytes(seed)
atheris.Setup([sys.argv[0], *sys.argv[2:]], loader if target == "loader" else wire_decoder)
atheris.Fuzz()
