"""Finds the line that makes an answer wrong, and traces it. See docs/reference/feedback.md."""
