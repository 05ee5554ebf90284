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

    # None to apply decisions, answers and changed files to what the folder already holds.
    submissions: Path | None
    out: Path
    # Those that later runs into the folder go on using. A second --overrides is "overrides 2".
    options: dict[str, str]
    only: list[str] = field(default_factory=list)
    drop: list[str] = field(default_factory=list)
    fresh: bool = False
    seed: int | None = None
    trusted: bool = False
    # `--sandbox wasm`.
    portable: bool = False
    jobs: int | None = None
    scheduler: str | None = None
    # The options that were not given this time, but before.
    remembered: list[str] = field(default_factory=list)
    # The folder's copies that stand in for files which are gone, and those files' stored paths.
    copies: dict[str, str] = field(default_factory=dict)

    def path(self, option: str) -> Path | None:
        return Path(self.options[option]) if option in self.options else None

    def paths(self, option: str) -> list[Path]:
        return [Path(value) for name, value in self.options.items() if _option_of(name) == option]

    @property
    def all_paths(self) -> list[Path]:
        return [Path(value) for name, value in self.options.items() if name not in TEXT_OPTIONS]

    def add_overrides(self, path: Path) -> None:
        known = [own.resolve() for own in self.paths("overrides")]
        if path.resolve() not in known:
            self.options[f"overrides {len(known) + 1}" if known else "overrides"] = str(path)

    def remember(self, stored: dict[str, str], folder: OutputFolder) -> None:
        """A regrade that forgot `--policy` must not quietly lift every penalty."""
        given = {_option_of(name) for name in self.options}
        for name, value in stored.items():
            option, path = _option_of(name), (self.out / value).resolve()
            copy = folder.copy_of(value)
            if not (self.submissions or option in given or path.exists()) and copy.is_file():
                self.copies[str(copy)], path = value, copy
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
        self.remembered = sorted({_option_of(name) for name in self.options} - given)

    def to_store(self, folder: OutputFolder) -> dict[str, str]:
        return {
            name: value if name in TEXT_OPTIONS else self._stored(value, folder)
            for name, value in self.options.items()
        }

    def files(self, folder: OutputFolder) -> dict[str, Path]:
        """By their stored paths."""
        return {self._stored(str(p), folder): p for p in self.all_paths if p.is_file()}

    def _stored(self, path: str, folder: OutputFolder) -> str:
        return self.copies.get(path) or folder.relative(Path(path))


def _option_of(name: str) -> str:
    """Without the number of a repeated one."""
    return name.split()[0]
