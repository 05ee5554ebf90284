"""What people decided at the desk: kept for good, and merged between computers."""
