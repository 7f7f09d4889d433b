"""What the view says: the log, and phrases that its parts share."""
