"""Tools for those who make tracks. They know no ruleset and need no window."""
