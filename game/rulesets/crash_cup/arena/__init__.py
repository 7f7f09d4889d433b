"""Rumble Rage and Drift Derby, the games for points."""
