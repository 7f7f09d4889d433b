"""The screens on which a race or a cup is set up: who plays, and with which options."""
