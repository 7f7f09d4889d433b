"""The tracks in the menu: their cards, and the filters that choose among them."""
