"""The files that `grade` writes: sheets, pages and what goes back to the LMS."""
