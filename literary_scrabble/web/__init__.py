"""The board in a browser: a JSON API, and a page that holds no rule."""
