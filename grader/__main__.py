import sys

# `python -m` puts the working folder first, where a student's random.py would shadow Python's.
if not sys.flags.safe_path:
    sys.path.append(sys.path.pop(0))

from grader.cli.main import program

sys.exit(program())
