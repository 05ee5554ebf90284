"""Gathers the evidence on one wrong answer, and says which lines it is sure of."""

import ast
from dataclasses import dataclass, field

from grader.core.calls.wire import Call, Frame, Outcome
from grader.core.verdict import Comparison, FaultyLine
from grader.engine.pointing import tracing
from grader.engine.pointing.bench import Bench, Edited
from grader.engine.pointing.definitions import Definition
from grader.engine.pointing.edits import all_edits, edits_of, sole_source
from grader.engine.pointing.flow import Flow
from grader.engine.pointing.inspector import Inspector
from grader.engine.pointing.search import Mends, Search
from grader.engine.pointing.steps import StepFinder
from grader.engine.pointing.suspects import Reading, Suspects
from grader.engine.pointing.watching import Run, Watched
from grader.verdicts.counterexamples import lead_case
from grader.verdicts.judge import Examination, Judge
from grader.verdicts.naming import Known

# Steps are looked for on this many of the first and of the last probes that an answer fails.
_PROBES_AT_EACH_END = 2


@dataclass
class Pointed:
    """What was found on one slip, before it is known which call will be shown."""

    evidence: str
    definition: Definition
    line: int
    known: Known | None
    suspects: Suspects = field(default_factory=lambda: Suspects([]))
    edited: Edited | None = None


class Pointer:
    def __init__(
        self,
        inspector: Inspector,
        definitions: list[Definition],
        judge: Judge,
        examination: Examination,
    ) -> None:
        self._inspector, self._definitions = inspector, definitions
        self._judge, self._examination = judge, examination
        self._watched = Watched(definitions)
        self._bench = Bench(inspector, judge, examination.findings)
        self._changes = any(f.label == "input_changed" for f in examination.findings.values())
        self._runs: dict[Call, Run] = {}
        self._finder = StepFinder({}, {})
        self._reading: Reading | None = None

    def run_of(self, call: Call) -> Run:
        if call not in self._runs:
            self._runs[call] = self._inspector.watch(self._watched, call, self._changes)
        return self._runs[call]

    def read_steps(self) -> None:
        pack, named = self._judge.pack, self._examination.named
        failing = [call for call in self._bench.failed_calls if call in pack.steps]
        calls = {call for known in named for call in known.mistake.steps}
        calls = calls or {*failing[:_PROBES_AT_EACH_END], *failing[-_PROBES_AT_EACH_END:]}
        if calls:
            calls.add(self._lead(named))
            self._finder = StepFinder({c: self.run_of(pack.calls[c]) for c in calls}, pack.steps)
            richest = self.run_of(pack.calls[max(calls)])
            self._reading = Reading(self._finder, richest, pack.exercise, named)

    def right_steps(self, pointed: list[Pointed]) -> list[str]:
        """Without any that is computed on a faulty line, where it may be right only in part."""
        faulty = {(each.definition, each.line) for each in pointed}
        right = self._reading.right if self._reading else {}
        return [
            name
            for name, sites in right.items()
            if any((site.definition, site.line) not in faulty for site in sites)
        ]

    def slips(self) -> list[Pointed]:
        named, found = self._examination.named, []
        if self._changes and self._examination.shown:
            site = self.run_of(self._examination.shown).changed_an_argument
            return [Pointed("changes_argument", site.definition, site.line, None)] if site else []
        for index, known in enumerate(named or [None]):
            others = [other for other in named if other is not known]
            lead = self._lead([known, *others] if known else [])
            # Here one step can take a second, so the budget would bound nothing.
            if self._judge.pack.calls[lead].large:
                continue
            suspects = self._reading.suspects(known) if self._reading else Suspects([])
            run = self._run_to_edit(lead)
            hunch = suspects.step.site.statement if suspects.step else None
            search = Search(self._bench, lead, run.steps, others, hunch)
            spare = self._inspector.steps_left // 2 if index + 1 < len(named) else 0
            mends = search.run(all_edits(run, suspects.statements, hunch), spare)
            # What can be mended where it is used was, as a rule, wrong where it was made.
            if mends.whole and (source := sole_source(run, mends.whole.edits)):
                search = Search(self._bench, lead, run.steps, others, None)
                mends.whole = search.run(edits_of(run, source)).whole or mends.whole
            if pointed := self._weigh(known, suspects, mends):
                found.append(pointed)
        return found or self._missing_return()

    def _run_to_edit(self, call: int) -> Run:
        run, raised = (
            self.run_of(self._judge.pack.calls[call]),
            self._examination.outcomes[call].raised,
        )
        if raised and raised.frames:
            run.unfinished = [
                site
                for site in self._watched.sites
                if Frame(site.definition.chunk, site.line) == raised.frames[-1]
                if not site.name and site not in run.values
            ]
        return run

    def _lead(self, named: list[Known]) -> int:
        """The number of a call that shows the first of these mistakes."""
        judge, examination = self._judge, self._examination
        label = named[0].label if named else ""
        case = lead_case(judge.pack, examination.outcomes, examination.findings, label, named)
        return judge.cases[case].call

    def _weigh(self, known: Known | None, suspects: Suspects, mends: Mends) -> Pointed | None:
        def by_edit(evidence: str, edited: Edited) -> Pointed:
            edits = edited.edits
            return Pointed(evidence, edits.definition, edits.line, known, suspects, edited)

        if whole := mends.whole:
            is_all = not whole.findings and self._bench.passes_the_rest(whole)
            return by_edit("mends_all" if is_all else "mends", whole)
        if mends.a_property:
            return by_edit("mends_one", mends.a_property)
        if suspects.step and (suspects.is_one_statement or mends.sideways):
            site = suspects.step.site
            return Pointed("step", site.definition, site.line, known, suspects)
        return None

    def _missing_return(self) -> list[Pointed]:
        """If the function came to its end with no value, where one was due."""
        pack, lead = self._judge.pack, self._lead(self._examination.named)
        outcome, run = self._examination.outcomes[lead], self.run_of(pack.calls[lead])
        if outcome != Outcome() or Flow(run).returned_by(pack.exercise) or not run.is_complete:
            return []
        for definition in self._definitions:
            function = definition.tree.body[0]
            if isinstance(function, ast.FunctionDef) and function.name == pack.exercise:
                last = function.body[-1]
                bare = [n for n in ast.walk(function) if isinstance(n, ast.Return) and not n.value]
                if bare in ([], [last]):
                    return [Pointed("no_value", definition, last.lineno, None)]
        return []

    def left_over(self, pointed: Pointed) -> Known | None:
        """The known mistake that remains once a slip that has no name is mended."""
        edited = pointed.edited
        if not (edited and edited.findings):
            return None
        twins = [
            known
            for known in self._judge.namer.known
            if all(self._bench.agree(edited, known, call) for call in sorted(edited.calls))
        ]
        return twins[0] if len({known.label for known in twins}) == 1 and twins[0].failed else None

    def faulty_line(self, pointed: Pointed, shown: Call) -> FaultyLine:
        comparison = self._by_step(pointed, shown) or self._by_edit(pointed, shown)
        label = pointed.known.label if pointed.known else ""
        return FaultyLine(
            pointed.definition.place(pointed.line), pointed.evidence, comparison, label
        )

    def _by_step(self, pointed: Pointed, shown: Call) -> Comparison | None:
        step, calls = pointed.suspects.step, self._judge.pack.calls
        if not step or shown not in calls:
            return None
        if (step.site.definition, step.site.line) != (pointed.definition, pointed.line):
            return None
        values = self._finder.values(step.name, step.site, calls.index(shown))
        # A list that merely holds the step's value is not that step.
        if not values or (type(values[0][0]) is list) != (type(values[1][0]) is list):
            return None
        return tracing.compare("step", step.name, *values)

    def _by_edit(self, pointed: Pointed, shown: Call) -> Comparison | None:
        """Only if the edit makes this very call right: else its values are not what is due."""
        edited, calls = pointed.edited, self._judge.pack.calls
        if not (edited and edited.edits.node) or shown.repeats > 1:
            return None
        on_shown = self._bench.cases_of[calls.index(shown)] if shown in calls else edited.findings
        if any(number in edited.findings for number in on_shown):
            return None
        mended = edited.edits.applied(edited.choice)
        run = self._inspector.watch(Watched([mended]), shown)
        return tracing.first_difference(self.run_of(shown), run, mended, pointed.line)
