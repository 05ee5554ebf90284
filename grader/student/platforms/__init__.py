"""One student's result in the formats of CI services and classroom platforms."""
