"""Help with a flick: hints, foresight, and prompts in pictures."""
