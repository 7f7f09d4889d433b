"""What the tray and the seats' cards show."""
