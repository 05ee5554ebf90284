"""Finds the command, and turns whatever goes wrong into a sentence and an exit code."""

import gc
import importlib
import os
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from grader.cli import console
from grader.cli.exit_codes import GRADER_FAULT, INTERRUPTED, MISUSE
from grader.cli.parsing import Parser
from grader.core.templating import messages, say, say_error
from grader.findings import UserError


def _commands() -> dict[str, str]:
    """A command is a module of cli/commands with a `summary` in messages/help.toml."""
    folder = Path(__file__).with_name("commands")
    summaries: dict[str, str] = messages("help")["commands"]
    # A student's kit leaves out the instructor's modules.
    return {name: words for name, words in summaries.items() if (folder / f"{name}.py").is_file()}


def _dispatch(arguments: Sequence[str]) -> int:
    commands = _commands()
    if not arguments or arguments[0] in ("-h", "--help", "help"):
        console.show("commands", commands=commands)
        return 0 if arguments else MISUSE
    name, *rest = arguments
    if name == "--version":
        from importlib.metadata import version

        print(f"grader {version('grader')}")
        return 0
    if name not in commands:
        raise UserError("unknown_command", name=name, commands=list(commands))
    command = importlib.import_module(f"grader.cli.commands.{name}")
    parser = Parser(f"grader {name}", commands[name])
    command.add_arguments(parser)
    code: int = command.run(parser.parse_args(rest))
    return code


def main(arguments: Sequence[str] | None = None) -> int:
    console.prepare_streams()
    try:
        return _dispatch(sys.argv[1:] if arguments is None else arguments)
    except UserError as error:
        console.tell(say_error(error), error=True)
        return MISUSE
    except KeyboardInterrupt:
        console.tell(say("errors.interrupted"), error=True)
        return INTERRUPTED
    except BrokenPipeError:
        # `grader list | head`: Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        if isinstance(error, OSError) and error.filename:
            console.tell(
                say("errors.file", path=str(error.filename), errno=error.errno), error=True
            )
            return MISUSE
        import traceback

        traceback.print_exception(error)
        console.tell(say("errors.fault"), error=True)
        return GRADER_FAULT


def program() -> int:
    """`main` as a process of its own, which need not look for garbage often, nor as it exits."""
    gc.set_threshold(50_000)
    # bs4 only decodes for us. Its optional CSS selectors would take a tenth of a `check` to import.
    sys.modules["soupsieve"] = None  # type: ignore[assignment]
    warnings.filterwarnings("ignore", "The soupsieve package")
    code = main()
    gc.freeze()
    return code
