"""argparse in Korean, and the arguments that commands share."""

import argparse
from pathlib import Path
from typing import Any, NoReturn

from grader.cli.exit_codes import MISUSE
from grader.core import text
from grader.core.templating import messages


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def _split_lines(self, words: str, width: int) -> list[str]:
        return text.wrap(words, 0, width).split("\n")


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str) -> None:
        # argparse asks gettext for each of its phrases, and Python ships no Korean for them.
        phrases = messages("argparse")
        vars(argparse)["_"] = lambda phrase: phrases.get(phrase, phrase)
        wrapped = text.wrap(description.strip(), 0, text.WIDTH)
        super().__init__(prog, description=wrapped, formatter_class=_Formatter, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        from grader.cli.console import tell
        from grader.core.templating import say

        tell(self.format_usage() + say("errors.usage", message=message, prog=self.prog), error=True)
        self.exit(MISUSE)

    def option(self, name: str, help_key: str, **settings: Any) -> None:
        """An argument whose help is `file.label` in templates/messages."""
        file, label = help_key.split(".")
        self.add_argument(name, help=messages(file)[label].replace("%", "%%"), **settings)

    def course_option(self) -> None:
        self.option("--course", "help.course", type=Path, metavar="DIR")

    def only_option(self) -> None:
        self.option("--only", "help.only", action="extend", type=_names, default=[], metavar="ID")

    def jobs_option(self) -> None:
        self.option("--jobs", "help.jobs", type=positive, metavar="N")

    def sandbox_option(self, words: str) -> None:
        self.option("--sandbox", words, choices=["wasm"])

    def seed_option(self) -> None:
        self.option("--seed", "help.seed", type=whole, metavar="N")


def _names(given: str) -> list[str]:
    return [name.strip() for name in given.split(",")]


def whole(given: str, least: int = 0) -> int:
    if not given.isdecimal() or len(given) > 100 or int(given) < least:
        from grader.core.templating import say

        raise argparse.ArgumentTypeError(say("errors.not_whole", given=given, least=least))
    return int(given)


def positive(given: str) -> int:
    return whole(given, least=1)
