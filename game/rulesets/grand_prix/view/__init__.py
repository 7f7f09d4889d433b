"""Grand Prix in the window."""
