"""The searches behind tools/challenges.py."""
