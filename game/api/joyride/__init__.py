"""What a script for Joyride may read, hear and do."""
