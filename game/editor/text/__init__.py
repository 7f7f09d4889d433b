"""Changes values in YAML text, and leaves every other character as its author wrote it."""
