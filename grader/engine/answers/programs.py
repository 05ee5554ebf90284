"""What is sent to a worker, and the way back from its frames to the student's lines."""

import ast
from collections.abc import Collection, Sequence

from grader.core import syntax
from grader.core.calls.wire import Chunk, Frame, Module, Program
from grader.core.verdict import Place
from grader.engine.answers.sources import Source, module_name
from grader.engine.answers.statements import Statement

# So that a statement has the same number in every program made from one file.
_NUMBERS_PER_FILE = 1_000_000
# Stands in for a statement that is left out, and explains the names that it would have set.
_LEFT_OUT = "raise TimeoutError('left out')"


class Listing:
    """`statements` of the first source, and the whole of the others for it to import."""

    def __init__(
        self, sources: list[Source], statements: list[Statement], definition: Statement
    ) -> None:
        self._definition = definition
        self._modules = [(sources[0], statements), *((s, s.statements) for s in sources[1:])]
        self.statements = {
            index * _NUMBERS_PER_FILE + statement.position: statement
            for index, (_, own) in enumerate(self._modules)
            for statement in own
        }

    def program(
        self, function: str, left_out: Collection[Statement] = (), packages_absent: bool = False
    ) -> Program:
        chunks: list[list[Chunk]] = [[] for _ in self._modules]
        for number, statement in self.statements.items():
            if statement.node:
                text = _LEFT_OUT if statement in left_out else statement.text
                chunks[number // _NUMBERS_PER_FILE].append(Chunk(number, text, statement.binds))
        modules = [
            Module(source.path, module_name(source.path), own)
            for (source, _), own in zip(self._modules, chunks)
        ]
        return Program(function, self._definition.position, modules, packages_absent)

    @property
    def imported(self) -> list[Source]:
        return [source for source, _ in self._modules[1:]]

    def innermost(self, frames: Sequence[Frame]) -> Statement | None:
        known = self._known(frames)
        return self.statements[known[-1].chunk] if known else None

    def locate(self, frames: Sequence[Frame]) -> Place:
        """The innermost of the student's lines, or else where the function is defined."""
        for frame in reversed(self._known(frames)):
            return self.statements[frame.chunk].place(frame.line)
        return self._definition.place()

    def locate_loop(self, frames: Sequence[Frame]) -> Place:
        """The `while` around a sampled line, which unlike that line is the same on every run."""
        for frame in reversed(self._known(frames)):
            statement = self.statements[frame.chunk]
            loops = [
                node.lineno
                for node in ast.walk(syntax.parse(statement.text))
                if isinstance(node, ast.While)
                and node.lineno <= frame.line <= (node.end_lineno or 0)
            ]
            if loops:
                return statement.place(min(loops))
        return self.locate(frames)

    def _known(self, frames: Sequence[Frame]) -> list[Frame]:
        return [f for f in frames if f.chunk in self.statements and self.statements[f.chunk].node]


def was_run(number: int | None, program: Program) -> bool:
    """Whether the program has this statement, and so could be tried again without it."""
    chunks = (chunk for module in program.modules for chunk in module.chunks)
    return any(chunk.number == number and chunk.text != _LEFT_OUT for chunk in chunks)
