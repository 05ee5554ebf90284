"""Stage 2: a submission's files become one small program per exercise. Nothing is run."""
