"""Builds and serves the site. Nothing in this package is sent to the browser."""
