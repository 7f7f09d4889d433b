"""The Looks shelf: themes, scenery, grounds, colours and the background."""
