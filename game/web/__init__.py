"""Lets guests take seats from a browser or a program: the server, and the page that it serves."""
