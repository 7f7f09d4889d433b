"""One file for each screen. Screens draw on a `Hud` and never touch Arcade."""
