from argparse import Namespace
from itertools import takewhile
from pathlib import Path

from grader.classroom.term.sheet import make_term_sheet
from grader.classroom.term.weights import looks_like_weights
from grader.cli import console
from grader.cli.parsing import Parser, whole


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s DIR [DIR ...] --out FILE [--weights 1,1,2] [--drop-lowest [N]]"
    parser.option("folders", "term.help_folders", nargs="*", metavar="DIR")
    parser.option("--out", "term.help_out", type=Path, required=True, metavar="FILE")
    parser.option("--weights", "term.help_weights", nargs="+", metavar="W")
    parser.option(
        "--drop-lowest", "term.help_drop", nargs="?", type=whole, const=1, default=0, metavar="N"
    )


def run(arguments: Namespace) -> int:
    folders, words = arguments.folders, arguments.weights
    if words and not folders:
        # --weights takes several words, for `20, 30, 50`, and so also the folders after it.
        count = max(1, len(list(takewhile(looks_like_weights, words))))
        words, folders = words[:count], words[count:]
    weights = " ".join(words) if words else None
    term = make_term_sheet(folders, arguments.out, weights, arguments.drop_lowest)
    console.show("term", term=term, out=arguments.out)
    return 0
