"""The routes, by the view that uses them."""
