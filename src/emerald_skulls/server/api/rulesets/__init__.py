"""The routes for house rules: reading a file, the editor, and shared links."""
