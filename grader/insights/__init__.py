"""What a graded class tells its instructor."""
