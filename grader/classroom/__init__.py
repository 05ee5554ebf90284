"""The instructor's side: from a class's download to its grades and reports."""
