"""Checks each expectation as the test states it, so that hypothesis can search and shrink."""

from grader.core.calls.calling import Caller
from grader.core.calls.wire import Call
from grader.core.pack import Case
from grader.engine.packs.expectations import Answer, Input
from grader.engine.packs.parts import Function
from grader.verdicts.cases import Examiner, explain


def live_answer(reference: Function, function: Function, may_change_arguments: bool) -> Answer:
    run = Caller(function)

    def expect(call: Call, case: Case, _given: Input) -> None:
        __tracebackhide__ = True
        [outcome], findings = Examiner([call], [case]).examine(run)
        if findings:
            raise AssertionError(outcome.raised or explain(case, outcome, findings[0]))

    return Answer(reference, expect, may_change_arguments)
