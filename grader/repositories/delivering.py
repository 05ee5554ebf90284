"""Puts a student's feedback on a branch of its own in their repository, and touches no other."""

import os

from grader.repositories.git import is_local, scratch_repository

BRANCH = "grader-feedback"
# The receiving end of a local repository runs on this machine, under that repository's settings.
_INERT = (
    f"git -c core.hooksPath={os.devnull} -c core.fsmonitor=false -c core.alternateRefsCommand=true"
    " -c receive.autogc=false -c receive.denyCurrentBranch=refuse receive-pack"
)


def deliver(url: str, page: str, message: str, token_host: str) -> bool:
    """False if the branch already says this."""
    reference = f"refs/heads/{BRANCH}"
    with scratch_repository(token_host) as scratch:
        blob = scratch.word("hash-object", "-w", "--stdin", given=page.encode(errors="replace"))
        tree = scratch.word("mktree", given=f"100644 blob {blob}\tREADME.md\n".encode())
        parents = []
        if scratch.git("ls-remote", "--", url, reference):
            parents = ["-p", scratch.fetch(url, reference)]
            if scratch.word("rev-parse", "FETCH_HEAD^{tree}") == tree:
                return False
        commit = scratch.word("commit-tree", tree, *parents, given=message.encode())
        inert = [f"--receive-pack={_INERT}"] * is_local(url)
        scratch.git("push", "--quiet", *inert, "--", url, f"{commit}:{reference}")
    return True
