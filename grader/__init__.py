"""An auto-grader for numerical coursework. docs/architecture.md maps the folders."""
