"""A student's attempts: which handins make one, and when it was handed in."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from grader.core.files import digest
from grader.core.submission import Handin, Submission, content_digest
from grader.core.text import shared_start

Load = Callable[[Handin], Submission]
# Up to the last student number or Hangul name, and the separator after it.
_OWNER_PREFIX = re.compile(r".*(\d{6}|[가-힣])\)?[ _-]+")


@dataclass(eq=False)
class Attempt:
    """The same code is the same attempt, however often and under whatever names it comes."""

    content: str
    # Each time that it came under new names: the student's handins in that download.
    sightings: list[list[Handin]] = field(default_factory=list)
    # Whether it is in the download now being graded.
    is_current: bool = False
    # The batch in which it last took another attempt's place again, as after `git revert`.
    came_back: int = 0

    @property
    def handins(self) -> list[Handin]:
        return [handin for sighting in self.sightings for handin in sighting]

    @property
    def first(self) -> Handin:
        return self.sightings[0][0]

    @property
    def latest(self) -> Handin:
        """As `first`, but of the last time that it came."""
        return self.sightings[-1][0]

    @property
    def has_code(self) -> bool:
        """The results of 0.1.0 came without it."""
        return bool(self.latest.files)

    @property
    def key(self) -> str:
        """Names its files, and so its results."""
        if not self.has_code:
            return key_without_code(self.latest)
        return digest(
            repr([(handin.files, handin.notes) for handin in self.sightings[-1]]).encode()
        )

    def read(self, load: Load) -> Submission:
        submission = _merged(self.sightings[-1], load)
        submission.student = self.key
        return submission

    def time_by(self, source: str) -> datetime | None:
        """`source` is a field of Handin."""
        return next(filter(None, (getattr(handin, source) for handin in self.handins)), None)


def key_without_code(handin: Handin) -> str:
    return digest(f"{handin.label}/{handin.content}".encode())


def attempts_of(handins: list[Handin], batch: int, load: Load) -> list[Attempt]:
    """In the order of their first coming. `batch` is that of the download now being graded."""
    together = defaultdict(list)
    for handin in handins:
        # Blackboard's download holds every attempt, each with its time.
        moment = handin.submitted_at if handin.layout == "blackboard" else None
        # Two downloads in one folder, or a mailed file beside one, are not one submission.
        together[handin.batch, (handin.folder, handin.layout, moment)].append(handin)
    attempts: dict[str, Attempt] = {}
    last_in: dict[tuple[str, object], Attempt] = {}
    for (_, where), sighting in together.items():
        is_whole = len(sighting) == 1
        content = sighting[0].content if is_whole else content_digest(_merged(sighting, load))
        attempt = attempts.setdefault(content, Attempt(content))
        attempt.is_current |= sighting[0].batch == batch
        place = sighting[0].origin, where
        is_back = bool(attempt.sightings) and last_in.get(place, attempt) is not attempt
        last_in[place] = attempt
        if is_back:
            attempt.came_back = sighting[0].batch
        if is_back or not attempt.sightings or _facts(sighting) != _facts(attempt.sightings[-1]):
            attempt.sightings.append(sighting)
    return list(attempts.values())


def _facts(sighting: list[Handin]) -> list[object]:
    return [(h.path, h.files, h.notes, h.commit, h.submitted_at, h.marked_late) for h in sighting]


def _merged(handins: list[Handin], load: Load) -> Submission:
    parts = [load(handin) for handin in handins]
    if len(parts) == 1:
        return parts[0]
    # `김예시-20270001_util.py` was handed in as util.py, and is imported as that.
    loose = [h.sources[0] for h, part in zip(handins, parts) if list(part.files) == [*h.sources]]
    shared = _OWNER_PREFIX.match(shared_start(loose))
    merged = Submission("")
    for handin, part in zip(handins, parts):
        merged.notes += part.notes
        for name, data in part.files.items():
            if name in loose:
                name = name.removeprefix(shared[0] if shared else "")
            elif not name.startswith(handin.sources):
                name = f"{handin.label}/{name}"
            while name in merged.files:
                name = f"_/{name}"
            merged.files[name] = data
    return merged
