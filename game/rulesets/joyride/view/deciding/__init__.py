"""The decision that a person is in the middle of."""
