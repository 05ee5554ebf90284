"""What the recorded steps say of an answer: what is right, and where the fault can still be."""

import ast
from dataclasses import dataclass

from grader.engine.pointing.flow import Flow
from grader.engine.pointing.steps import StepFinder, WrongStep
from grader.engine.pointing.watching import Run, Site
from grader.verdicts.naming import Known


@dataclass
class Suspects:
    """The statements between what is still right and what is already wrong."""

    sites: list[Site]
    # Where the answer shares the first wrong step of a known mistake.
    step: WrongStep | None = None

    @property
    def statements(self) -> set[ast.stmt]:
        return {site.statement for site in self.sites}

    @property
    def is_one_statement(self) -> bool:
        return len({site.statement for site in self.sites if _computes(site)}) == 1


def _computes(site: Site) -> bool:
    """A variable's name, or an empty list to gather values in, cannot be wrong by itself."""
    is_empty = isinstance(site.node, ast.List) and not site.node.elts
    is_a_name = isinstance(site.node, ast.Name) and not isinstance(site.statement, ast.Return)
    return not (site.name or is_empty or is_a_name)


class Reading:
    """`run` is the richest of the finder's."""

    def __init__(self, finder: StepFinder, run: Run, function: str, named: list[Known]) -> None:
        self._flow, self._run = Flow(run), run
        self._returned = self._flow.returned_by(function)
        found = {known: finder.first_wrong(known.mistake.steps) for known in named}
        self._wrong = {known: s for known, s in found.items() if s and s.site in run.values}
        spoilt = {name for k in named for steps in k.mistake.steps.values() for name in steps}
        unspoilt = {name: sites for name, sites in finder.right.items() if name not in spoilt}
        self.right = {name: list(filter(self._is_sound, sites)) for name, sites in unspoilt.items()}
        holders = [site for sites in self.right.values() for site in sites]
        self._cleared = self._flow.feeding(holders, only_surely=True)

    def _is_sound(self, site: Site) -> bool:
        """A step may have the right numbers by luck, or in the wrong order."""
        if site not in self._run.values or site in self._returned:
            return False
        return self._flow.feeding([site]).isdisjoint(step.site for step in self._wrong.values())

    def suspects(self, known: Known | None) -> Suspects:
        step = self._wrong.get(known) if known else None
        found = self._flow.feeding([step.site] if step else self._returned, stop_at=self._cleared)
        return Suspects([site for site in self._run.values if site in found], step)
