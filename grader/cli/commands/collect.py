from argparse import Namespace
from pathlib import Path

from grader.cli import console
from grader.cli.parsing import Parser
from grader.findings import UserError
from grader.reports.templating import say
from grader.repositories.collecting import collect, read_record, write_record
from grader.repositories.listing import read_repositories, same_place
from grader.repositories.record import RECORD_FILE, Repository
from grader.repositories.together import for_each


def add_arguments(parser: Parser) -> None:
    parser.option("table", "repositories.help_table", type=Path, metavar="FILE")
    parser.option("--out", "repositories.help_out", type=Path, required=True, metavar="DIR")
    parser.option("--host", "repositories.help_host", default="github.com", metavar="HOST")


def run(arguments: Namespace) -> int:
    out: Path = arguments.out
    wanted = read_repositories(arguments.table)
    if not (out / RECORD_FILE).exists():
        if out.is_file() or any(out.glob("*.zip")):
            raise UserError("repositories.not_ours", path=str(out))
        out.mkdir(parents=True, exist_ok=True)
        write_record(out, [])
    earlier = {repository.student: repository for repository in read_record(out)}

    def fetch(repository: Repository) -> Repository:
        return collect(repository, earlier.get(repository.student), out, arguments.host)

    done = []
    with console.progress(say("repositories.collecting"), len(wanted)) as advance:
        for repository in for_each(fetch, wanted):
            done.append(repository)
            advance()
    # A table of one late student keeps the rest, but an address has only one owner.
    claimed = {text for r in done for text in (r.student, same_place(r.url))}
    kept = [r for r in earlier.values() if not {r.student, same_place(r.url)} & claimed]
    write_record(out, kept + done)
    for file in {r.file for r in earlier.values()} - {r.file for r in kept + done}:
        (out / Path(file).name).unlink(missing_ok=True)
    failed = [(r.student, r.error) for r in done if r.error]
    console.show("collect", count=len(done), kept=len(kept), failed=failed, out=str(out))
    # If all fail, the fault is the token's or the network's, and grading would be for nothing.
    return 1 if len(failed) == len(done) else 0
