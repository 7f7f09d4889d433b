"""What belongs to the person at this computer: settings, languages and the error log."""
