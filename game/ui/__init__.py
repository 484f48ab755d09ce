"""The app around the games. It reaches the browser only through a `Host`."""
