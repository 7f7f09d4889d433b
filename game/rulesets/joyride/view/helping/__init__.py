"""Help with a decision: hints, and prompts in pictures."""
