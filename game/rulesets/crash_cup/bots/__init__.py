"""Bots that aim by trying flicks in the real physics."""
