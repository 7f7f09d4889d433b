"""Playing matches with no window: seats, bots, simulations and scenarios."""
