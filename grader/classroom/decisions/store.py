"""The folder `decisions`. A file in it is never changed, so copying files merges two folders."""

import os
from pathlib import Path

import msgspec

from grader.classroom.decisions.model import Decision
from grader.classroom.decisions.record import Decisions
from grader.core.files import digest, write_durably
from grader.core.results import Results
from grader.findings import UserError

MOST_MB = 100


def decode_decisions(data: bytes, name: str) -> list[Decision]:
    try:
        return msgspec.json.decode(data, type=list[Decision])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UserError("review.bad_decisions", path=name) from error


def encode_decisions(decisions: list[Decision]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(decisions), indent=1) + b"\n"


class DecisionStore:
    def __init__(self, out: Path) -> None:
        self._out, self._folder = out, out / "decisions"
        self._decisions = Decisions()
        self._read: set[str] = set()

    def load(self) -> Decisions:
        """Reads only the files that have come since the last call."""
        listed = os.listdir(self._folder) if self._folder.is_dir() else []  # noqa: PTH208
        names = {name for name in listed if name.endswith(".json") and not name.startswith(".")}
        if self._read - names:
            self._decisions, self._read = Decisions(), set()
        for name in sorted(names - self._read):
            path = self._folder / name
            for decision in decode_decisions(path.read_bytes(), str(path)):
                self._decisions.add(decision)
            self._read.add(name)
        return self._decisions

    def save(self, decisions: list[Decision]) -> None:
        data = encode_decisions(decisions)
        self._folder.mkdir(exist_ok=True)
        name = f"{decisions[0].at:%Y%m%d-%H%M%S}-{digest(data)[:16]}.json"
        write_durably(self._folder / name, data)

    def require_applied(self, results: Results) -> None:
        """Before grades leave the folder: the desk may have been killed before it applied one."""
        if self.load().digest != results.decisions:
            raise UserError("review.not_applied", path=str(self._out))
