"""The Arcade window and its screens. It knows no ruleset."""
