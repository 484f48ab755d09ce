"""What is stored in the browser: one store, and each kind of thing in it."""
