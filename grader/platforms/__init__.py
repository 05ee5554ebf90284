"""CI services and classroom platforms: their formats, and the students' git repositories."""
