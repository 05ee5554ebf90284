"""Which of a run's values went into which."""

import ast
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator

from grader.engine.pointing.watching import Run, Site

_JUMPS = ast.Continue, ast.Break, ast.Return


class Flow:
    """By names and by order. It does not see a change that is made through an alias."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._by_node: dict[ast.AST, Site] = {s.node: s for s in run.values if not s.name}
        self._sources_of: dict[Site, list[Site]] = {}
        self._writes: dict[str, list[Site]] = {}
        for site in run.values:
            if site.name:
                self._writes.setdefault(site.name, []).append(site)

    def feeding(
        self, sites: Iterable[Site], stop_at: Collection[Site] = (), only_surely: bool = False
    ) -> set[Site]:
        """These sites and all that they were computed from, short of `stop_at`."""
        found: set[Site] = set()
        pending = list(sites)
        while pending:
            site = pending.pop()
            if site not in found and site not in stop_at:
                found.add(site)
                if site not in self._sources_of:
                    self._sources_of[site] = list(self._sources(site))
                sources = self._sources_of[site]
                # Which of a helper's callers gave it this argument is not known.
                is_a_parameter = isinstance(site.node, ast.FunctionDef)
                pending += [] if only_surely and is_a_parameter and len(sources) > 1 else sources
        return found

    def returned_by(self, function: str) -> list[Site]:
        return [
            site
            for site in self._by_node.values()
            if isinstance(site.definition.parents[site.node], ast.Return)
            if getattr(_function_of(site), "name", "") == function
        ]

    def within(self, nodes: Iterable[ast.AST]) -> Iterator[Site]:
        """The outermost sites among these nodes and their parts."""
        for node in nodes:
            if node in self._by_node:
                yield self._by_node[node]
            elif not isinstance(node, ast.stmt):
                yield from self.within(ast.iter_child_nodes(node))

    def _sources(self, site: Site) -> Iterator[Site]:
        node = site.node
        if isinstance(node, ast.FunctionDef):
            yield from self._passed_to(node, site.name)
            return
        yield from self.within(ast.iter_child_nodes(node))
        if isinstance(node, ast.Name):
            yield from self._set_before(site, node.id)
            yield from self.returned_by(node.id)
        if isinstance(node, ast.AugAssign):
            yield from self._set_before(site, site.name)
        if site.name or isinstance(site.definition.parents[node], ast.Return):
            yield from self.within(_conditions(site))

    def _set_before(self, site: Site, name: str) -> Iterator[Site]:
        """Each statement that was the last to set the name, at some time when the site ran."""
        scopes, values = list(site.definition.ancestors(site.node)), self._run.values
        writes = [write for write in self._writes.get(name, ()) if _function_of(write) in scopes]
        history = {value.time: write for write in writes for value in values[write]}
        times = sorted(history)
        latest = {bisect_left(times, value.time) - 1 for value in values[site]} - {-1}
        yield from dict.fromkeys(history[times[index]] for index in sorted(latest))

    def _passed_to(self, function: ast.FunctionDef, parameter: str) -> Iterator[Site]:
        position = [p.arg for p in (*function.args.posonlyargs, *function.args.args)].index(
            parameter
        )
        for node in self._by_node:
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == function.name:
                named = [keyword for keyword in node.keywords if keyword.arg == parameter]
                yield from self.within(named or node.args[position : position + 1])


def _function_of(site: Site) -> ast.AST | None:
    nodes = (site.node, *site.definition.ancestors(site.node))
    return next((node for node in nodes if isinstance(node, ast.FunctionDef)), None)


def _conditions(site: Site) -> Iterator[ast.expr]:
    """What decides whether, and how often, the site's statement runs."""
    function = _function_of(site)
    for ancestor in site.definition.ancestors(site.statement):
        match ancestor:
            case ast.If(test=condition) | ast.While(test=condition) | ast.For(iter=condition):
                yield condition
        for earlier in getattr(ancestor, "body", ()):
            is_a_guard = isinstance(earlier, ast.If) and isinstance(earlier.body[-1], _JUMPS)
            if is_a_guard and earlier.lineno < site.statement.lineno:
                yield earlier.test
        if ancestor is function:
            return
