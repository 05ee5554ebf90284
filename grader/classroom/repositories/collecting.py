"""`grader collect`: the code files of each repository's newest commit, as a zip."""

from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from grader.classroom.intake.collection import FORMAT, RECORD_FILE, Collection, Repository
from grader.classroom.repositories.commits import read_commit
from grader.classroom.repositories.git import (
    GitError,
    scratch_repository,
)
from grader.classroom.repositories.listing import same_place
from grader.classroom.repositories.together import for_each
from grader.core.files import write_atomically, zipped
from grader.core.progress import ProgressBar
from grader.core.templating import say
from grader.findings import UserError


def _open_record(folder: Path) -> list[Repository]:
    path = folder / RECORD_FILE
    if not path.exists():
        if folder.is_file() or any(folder.glob("*.zip")):
            raise UserError("repositories.not_ours", path=str(folder))
        folder.mkdir(parents=True, exist_ok=True)
        _write_record(folder, [])
    try:
        return msgspec.json.decode(path.read_bytes(), type=Collection).repositories
    except msgspec.DecodeError as error:
        raise UserError("repositories.damaged_record", path=str(path)) from error


def _write_record(folder: Path, repositories: list[Repository]) -> None:
    data = msgspec.json.encode(Collection(FORMAT, repositories))
    write_atomically(folder / RECORD_FILE, msgspec.json.format(data))


def collect_all(
    wanted: list[Repository], out: Path, token_host: str, progress: ProgressBar
) -> tuple[list[Repository], list[Repository]]:
    """What was fetched now, and what stands from earlier runs into the folder."""
    earlier = {repository.student: repository for repository in _open_record(out)}
    # A table of one late student keeps the rest, but an address has only one owner.
    listed = {text for r in wanted for text in (r.student, same_place(r.url))}
    kept = [r for r in earlier.values() if not {r.student, same_place(r.url)} & listed]
    so_far = dict(earlier)

    def fetch(repository: Repository) -> tuple[Repository, bytes | None]:
        return _fetch(repository, earlier.get(repository.student), out, token_host)

    done = []
    with progress(say("repositories.collecting"), len(wanted)) as advance:
        for repository, archive in for_each(fetch, wanted):
            # Each zip is recorded as it is written, so that a killed run leaves the two in step.
            if archive:
                write_atomically(out / repository.file, archive)
            elif not repository.commit:
                (out / repository.file).unlink(missing_ok=True)
            if repository != so_far.get(repository.student):
                so_far[repository.student] = repository
                _write_record(out, list(so_far.values()))
            done.append(repository)
            advance()
    _write_record(out, kept + done)
    for file in {r.file for r in earlier.values()} - {r.file for r in kept + done}:
        (out / Path(file).name).unlink(missing_ok=True)
    return done, kept


def _fetch(
    wanted: Repository, earlier: Repository | None, out: Path, token_host: str
) -> tuple[Repository, bytes | None]:
    """Its new record and zip. If it cannot be reached, what was fetched before stands."""
    if earlier and (earlier.url != wanted.url or not (out / wanted.file).exists()):
        earlier = None
    try:
        if not wanted.url:
            raise GitError("no_url")
        with scratch_repository(token_host) as scratch:
            commit = scratch.fetch(wanted.url, "HEAD")
            fetched_at = datetime.now(UTC).replace(microsecond=0)
            work = read_commit(scratch, commit)
    except GitError as error:
        return replace(earlier or wanted, error=error.reason), None
    first_seen = earlier.fetched_at if earlier and earlier.commit == commit else fetched_at
    fetched = replace(wanted, commit=commit, fetched_at=first_seen, notes=work.notes)
    return fetched, zipped(work.files.items())
