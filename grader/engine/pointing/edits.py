"""All the single edits of an answer, in groups that are compiled together, the likeliest first."""

import ast
import math
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from grader.core import syntax
from grader.core.calls.wire import CHOICE
from grader.engine.pointing import expression_edits
from grader.engine.pointing.definitions import Definition
from grader.engine.pointing.expression_edits import UNKNOWN, Context
from grader.engine.pointing.statement_edits import statement_edits
from grader.engine.pointing.watching import Run, Site

Maker = Callable[[Context], Iterator[str]]


@dataclass
class Edits:
    """Several texts for one piece of a definition."""

    definition: Definition
    statement: ast.stmt
    line: int
    options: list[str]
    # The expression that they replace. Without it, the one option is the whole new text.
    node: ast.expr | None = None

    @cached_property
    def text(self) -> str:
        """Holds every option, and runs the one that CHOICE names."""
        *others, last = self.options
        chain = "".join(f"({option}) if {CHOICE} == {n} else " for n, option in enumerate(others))
        return self._with(f"{chain}({last})") if self.node else last

    def applied(self, choice: int) -> Definition:
        if self.node is None:
            return replace(self.definition, text=self.options[choice])
        # The other lines keep their numbers.
        breaks = self.definition.source(self.node).count("\n")
        option = self.options[choice]
        if "\n" in option:
            option = ast.unparse(syntax.parse(f"({option})"))
        return replace(self.definition, text=self._with(option + "\n" * breaks))

    def _with(self, expression: str) -> str:
        assert self.node
        text, (start, end) = self.definition.text, self.definition.span(self.node)
        # A generator that is a call's only argument shares that call's brackets.
        return f"{text[:start]}({expression}){text[end:]}"


def all_edits(run: Run, suspects: Collection[ast.stmt], hunch: ast.stmt | None) -> Iterator[Edits]:
    """Only of what the run reached, since nothing else can change its outcome.

    Suspects come from the last one back: an edit further up can often make up for a later fault.
    """
    variables, sites = _variables(run), [*run.values, *run.unfinished]
    suspected = [site for site in sites if site.statement in suspects]
    suspected.sort(key=lambda site: -site.statement.lineno)
    for group in (
        [site for site in suspected if site.statement is hunch],
        [site for site in suspected if site.statement is not hunch],
        [site for site in sites if site.statement not in suspects],
    ):
        yield from _edits(run, group, variables)


def edits_of(run: Run, statement: ast.stmt) -> Iterator[Edits]:
    return _edits(
        run, [site for site in run.values if site.statement is statement], _variables(run)
    )


def sole_source(run: Run, edits: Edits) -> ast.stmt | None:
    """If they change the only use of a variable, the one statement that sets it."""
    if not isinstance(edits.node, ast.Name):
        return None
    name, sites = edits.node.id, [s for s in run.values if s.definition is edits.definition]
    setting = [site.statement for site in sites if site.name == name]
    using = {site.statement for site in sites if getattr(site.node, "id", "") == name}
    is_sole = len(setting) == len(using) == 1 and isinstance(setting[0], ast.Assign)
    return setting[0] if is_sole else None


def _edits(run: Run, sites: list[Site], variables: dict[Site, dict[str, str]]) -> Iterator[Edits]:
    yield from _of_expressions(run, sites, variables, expression_edits.replacements)
    yield from _of_statements(sites, variables)
    yield from _of_expressions(run, sites, variables, expression_edits.wrappings)
    yield from _of_expressions(run, sites, variables, expression_edits.combinations_with_variables)


def _variables(run: Run) -> dict[Site, dict[str, str]]:
    """For each site, the kinds of the variables in its scope that were set when it last ran."""

    def scopes(site: Site) -> list[ast.AST]:
        nodes = (site.node, *site.definition.ancestors(site.node))
        return [n for n in nodes if isinstance(n, ast.FunctionDef | ast.Lambda | ast.Module)]

    named = [
        (scopes(site)[0], name, values[0])
        for site, values in run.values.items()
        if (name := site.name or _local_of_a_comprehension(site))
    ]
    by_scope: dict[Site, dict[str, str]] = {}
    for site in (*run.values, *run.unfinished):
        visible = scopes(site)
        last = run.values[site][-1].time if site in run.values else math.inf
        by_scope[site] = {
            name: value.kind
            for scope, name, value in named
            if scope in visible and value.time <= last
        }
    return by_scope


def _local_of_a_comprehension(site: Site) -> str:
    if isinstance(site.node, ast.Name):
        for ancestor in site.definition.ancestors(site.node):
            for loop in getattr(ancestor, "generators", ()):
                if any(getattr(n, "id", "") == site.node.id for n in ast.walk(loop.target)):
                    return site.node.id
    return ""


def _of_expressions(
    run: Run, sites: list[Site], variables: dict[Site, dict[str, str]], make: Maker
) -> Iterator[Edits]:
    for site in sites:
        if isinstance(site.node, ast.expr):
            kind = run.values[site][0].kind if site in run.values else UNKNOWN
            at = Context(site.definition, site.node, kind, variables[site])
            own = site.definition.source(site.node)
            options = [option for option in dict.fromkeys(make(at)) if option != own]
            if options:
                yield Edits(site.definition, site.statement, site.line, options, site.node)


def _of_statements(sites: list[Site], variables: dict[Site, dict[str, str]]) -> Iterator[Edits]:
    for statement, site in {site.statement: site for site in sites}.items():
        at = Context(site.definition, ast.Constant(0), "", variables[site])
        values = ["0", "True", "False", *at.variables, *at.counts]
        for text in statement_edits(site.definition, statement, values):
            yield Edits(site.definition, statement, statement.lineno, [text])
