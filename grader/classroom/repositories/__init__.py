"""Students' git repositories: collecting their answers, and delivering feedback."""
