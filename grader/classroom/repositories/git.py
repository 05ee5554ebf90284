"""A scratch bare repository. Nothing is checked out, so no hook, filter or submodule can run."""

import contextlib
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import psutil

from grader.core.templating import messages, say

TOKEN_VARIABLE = "GRADER_GIT_TOKEN"
MAX_SECONDS = 300
MAX_REPOSITORY_MB = 500
_MB = 1024 * 1024
_HELPER = f'!f() {{ echo username=x-access-token; echo "password=${TOKEN_VARIABLE}"; }}; f'


class GitError(Exception):
    """Its message is git's last words, or a label of messages/repositories.toml."""

    @property
    def reason(self) -> str:
        label = str(self)
        if label in messages("repositories"):
            return say(f"repositories.{label}", mb=MAX_REPOSITORY_MB, seconds=MAX_SECONDS)
        return label


def is_local(url: str) -> bool:
    return url.startswith("file://") or not re.match(r"[\w.@+-]{2,}:", url)


class Scratch:
    def __init__(self, folder: Path, token_host: str) -> None:
        self._folder = folder
        settings = [("core.hooksPath", os.devnull), ("gc.auto", "0"), ("fetch.unpackLimit", "1")]
        settings += [("maintenance.auto", "false"), ("commit.gpgSign", "false")]
        if os.environ.get(TOKEN_VARIABLE):
            # Git asks a helper only for its own host. The empty one stops others from storing it.
            helper = f"credential.https://{token_host}.helper"
            settings += [(helper, ""), (helper, _HELPER)]
        self._environment = {
            **os.environ,
            **{f"GIT_CONFIG_KEY_{i}": key for i, (key, _) in enumerate(settings)},
            **{f"GIT_CONFIG_VALUE_{i}": value for i, (_, value) in enumerate(settings)},
            **{f"GIT_{who}_NAME": "grader" for who in ("AUTHOR", "COMMITTER")},
            **{f"GIT_{who}_EMAIL": "grader@example.invalid" for who in ("AUTHOR", "COMMITTER")},
            "GIT_CONFIG_COUNT": str(len(settings)),
            "GIT_ALLOW_PROTOCOL": "https:ssh:file",
            "GIT_TERMINAL_PROMPT": "0",
            "GIT_DIR": str(folder / "repository"),
        }

    def git(self, *arguments: str, given: bytes = b"") -> bytes:
        """Ends git once it has taken too long or, with its output, too much room."""
        output, errors, source = (self._folder / name for name in ("out", "errors", "in"))
        source.write_bytes(given)
        with source.open("rb") as i, output.open("wb") as o, errors.open("wb") as e:
            command = ["git", *arguments]
            process = subprocess.Popen(command, stdin=i, stdout=o, stderr=e, env=self._environment)
        try:
            for _ in range(MAX_SECONDS * 2):
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(0.5)
                if self._size() > MAX_REPOSITORY_MB * _MB:
                    raise GitError("too_large")
                if process.returncode is not None:
                    break
            else:
                raise GitError("too_slow")
        finally:
            _end(process)
        if process.returncode:
            lines = errors.read_bytes()[:4000].decode(errors="replace").strip().splitlines()
            fatal = [line for line in lines if line.startswith(("fatal", "error", " !"))]
            raise GitError((fatal or lines or ["git"])[0][:300])
        return output.read_bytes()

    def word(self, *arguments: str, given: bytes = b"") -> str:
        return self.git(*arguments, given=given).decode().strip()

    def fetch(self, url: str, reference: str) -> str:
        """The newest commit alone."""
        options = "--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules"
        self.git("fetch", *options, "--", url, reference)
        return self.word("rev-parse", "FETCH_HEAD^{commit}")

    def _size(self) -> int:
        size = 0
        for path in self._folder.rglob("*"):
            with contextlib.suppress(OSError):
                size += path.stat().st_size
        return size


def _end(process: "subprocess.Popen[bytes]") -> None:
    if process.poll() is None:
        with contextlib.suppress(psutil.Error):
            for helper in psutil.Process(process.pid).children(recursive=True):
                helper.kill()
        process.kill()
        process.wait()


@contextlib.contextmanager
def scratch_repository(token_host: str) -> Iterator[Scratch]:
    with tempfile.TemporaryDirectory(prefix="grader-git-", ignore_cleanup_errors=True) as folder:
        scratch = Scratch(Path(folder), token_host)
        scratch.git("init", "--quiet", "--bare", "--template=")
        yield scratch
