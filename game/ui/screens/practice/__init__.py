"""Set positions for one person: what lessons and challenges share, and a lesson's screen."""
