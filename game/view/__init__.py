"""What a ruleset uses to show its match and take input. Nothing here imports Arcade."""
