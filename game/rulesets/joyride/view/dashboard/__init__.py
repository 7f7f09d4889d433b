"""The tray and the seats' cards."""
