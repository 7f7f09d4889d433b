"""A flick acted out, and what it leaves on the table."""
