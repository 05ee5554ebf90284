"""What the instructor asked of `grade`, together with what the output folder remembers."""

from dataclasses import dataclass, field
from pathlib import Path

from grader.classroom.batch.folder import OutputFolder
from grader.findings import UserError

FILE_OPTIONS = ("course", "policy", "roster", "sheet")
TEXT_OPTIONS = ("column", "pattern")


@dataclass
class Request:
    """The names are those of the command's options."""

    submissions: Path
    out: Path
    # Those that later runs into the folder go on using. A second --overrides is "overrides 2".
    options: dict[str, str]
    only: list[str]
    drop: list[str]
    fresh: bool
    seed: int | None
    trusted: bool
    jobs: int | None
    scheduler: str | None
    # The options that were not given this time, but before.
    remembered: list[str] = field(default_factory=list)

    def path(self, option: str) -> Path | None:
        return Path(self.options[option]) if option in self.options else None

    def paths(self, option: str) -> list[Path]:
        return [Path(value) for name, value in self.options.items() if name.split()[0] == option]

    @property
    def all_paths(self) -> list[Path]:
        return [Path(value) for name, value in self.options.items() if name not in TEXT_OPTIONS]

    def add_overrides(self, path: Path) -> None:
        known = [own.resolve() for own in self.paths("overrides")]
        if path.resolve() not in known:
            self.options[f"overrides {len(known) + 1}" if known else "overrides"] = str(path)

    def remember(self, stored: dict[str, str]) -> None:
        """A regrade that forgot `--policy` must not quietly lift every penalty."""
        given = {name.split()[0] for name in self.options}
        for name, value in stored.items():
            option, path = name.split()[0], (self.out / value).resolve()
            if option == "overrides" and path.exists():
                self.add_overrides(path)
            elif option in given:
                continue
            elif option in TEXT_OPTIONS:
                self.options[name] = value
            elif path.exists():
                self.options[name] = str(path)
            else:
                raise UserError("grade.remembered_is_gone", option=option, path=str(path))
        self.remembered = sorted({name.split()[0] for name in self.options} - given)

    def to_store(self, folder: OutputFolder) -> dict[str, str]:
        return {
            name: value if name in TEXT_OPTIONS else folder.relative(Path(value))
            for name, value in self.options.items()
        }
