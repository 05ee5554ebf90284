"""An auto-grader for numerical coursework. docs/reference/architecture.md maps the folders.

In a notebook: `from grader import check, figure, hint`.
"""


def __getattr__(name: str) -> object:
    # On demand, since every command and every worker imports this package.
    if name in ("check", "figure", "hint", "copy_data"):
        from grader.student import notebook

        return getattr(notebook, name)
    raise AttributeError(name)
