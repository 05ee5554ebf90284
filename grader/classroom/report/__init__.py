"""What `grade` writes: sheets, pages, what goes back to the LMS, and what needs attention."""
