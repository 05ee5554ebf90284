"""The version follows the engine's content, so that pip can tell one engine from another."""

from grader.core.files import digest_of_files
from grader.core.locations import PACKAGE, TEMPLATES

RELEASE = "0.2.0"


def code_digest() -> str:
    code = [file for file in PACKAGE.rglob("*") if file.suffix in (".py", ".js", ".toml")]
    return digest_of_files(file for file in code if PACKAGE / "data" not in file.parents)


def templates_digest() -> str:
    return digest_of_files(file for file in TEMPLATES.rglob("[!.]*") if file.is_file())


def engine_version() -> str:
    """The instructor's install and the engine in its kits share it, so pip keeps the former."""
    # The letter keeps pip from dropping a leading zero.
    return f"{RELEASE}+e{code_digest()[:6]}{templates_digest()[:6]}"
