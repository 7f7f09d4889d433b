"""The one renderer: boards and pieces as drawings, for the window, thumbnails and files."""
