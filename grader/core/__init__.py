"""What every layer shares: the course, calls, the data models, files and Korean text."""
