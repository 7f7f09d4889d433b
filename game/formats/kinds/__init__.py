"""The models of each kind of content file, and of the parts that they share."""
