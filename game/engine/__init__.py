"""The scene, its layouts and physics, and the match protocol. It knows no ruleset."""
