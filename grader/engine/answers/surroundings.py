"""A version of a function, and the states of its file in which it is tried."""

import builtins
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from grader.engine.answers.sources import Source
from grader.engine.answers.statements import ANY_NAME, Statement


@dataclass
class Surroundings:
    """The statements that run before the function is called."""

    statements: list[Statement]
    # False if it differs from the one before only in side effects, such as `np.seterr`.
    changes_names: bool = True


@dataclass(eq=False)
class Version:
    """What the function's name holds just after `statement` has run."""

    function: str
    source: Source
    statement: Statement

    def surroundings(self, only_at_the_end: bool = False) -> Iterator[Surroundings]:
        """As they stood when its own cell had finished, and as they stand at the end."""
        statements, is_plain = self.source.statements, self.source.is_plain
        last = len(statements) - 1 if only_at_the_end else self._own_cell_end()
        so_far, later = statements[: last + 1], statements[last + 1 :]
        needed = self._plain_needs(last)
        if needed:
            yield Surroundings(needed)
        if not (needed and all(map(is_plain, so_far))):
            yield Surroundings(so_far, changes_names=not needed)
        changes_names = self.may_depend_on(later)
        if changes_names or not all(map(is_plain, later)):
            yield Surroundings(statements, changes_names)

    def _own_cell_end(self) -> int:
        """Later than that if a name that it needs is first set further down."""
        last = self.source.cell_end(self.statement)
        reached, pending = set(), list(self.statement.uses)
        while pending:
            name = pending.pop()
            binders = self.source.binders(name)
            if name not in reached and binders and not hasattr(builtins, name):
                reached.add(name)
                last = max(last, binders[0].position)
                pending += [used for s in binders if s.position <= last for used in s.uses]
        return last

    def _plain_needs(self, last: int) -> list[Statement]:
        """The shortcut: if plain statements set all that it reads, the others need not run."""
        names = self.source.reach(self.statement.uses, last)
        needed = {self.statement}
        for name in names | {ANY_NAME}:
            needed.update(s for s in self.source.binders(name) if s.position <= last)
        if ANY_NAME in names or not all(map(self.source.is_plain, needed)):
            return []
        return sorted(needed, key=lambda statement: statement.position)

    @cached_property
    def names(self) -> set[str]:
        """All that the function may read, anywhere in its file."""
        return self.source.reach(self.statement.uses)

    @cached_property
    def data_names(self) -> set[str]:
        """Those of its names whose values other code could change in place."""
        is_plain, binders = self.source.is_plain, self.source.binders
        names = {name for name in self.names if not all(map(is_plain, binders(name)))}
        if not is_plain(self.statement):
            names.add(self.function)
        return names

    def may_depend_on(self, statements: list[Statement]) -> bool:
        """False only if, side effects on libraries apart, they cannot change what it does."""
        if ANY_NAME in self.names:
            return bool(statements)
        if any(s.binds & self.names or ANY_NAME in s.binds for s in statements):
            return True
        running = [s for s in statements if not self.source.is_plain(s)]
        # Another file of the student's may change whatever was imported from one.
        if any(s.cell.path != self.source.path or s.is_import for s in running):
            return bool(self.data_names)
        used = self.source.reach({name for statement in running for name in statement.uses})
        return ANY_NAME in used or bool(used & self.data_names)

    @cached_property
    def definitions(self) -> list[Statement]:
        """Itself and the functions and classes that it may use, in order."""
        found = {self.statement}
        for name in self.names:
            found.update(s for s in self.source.binders(name) if s.is_definition)
        return sorted(found, key=lambda statement: statement.position)
