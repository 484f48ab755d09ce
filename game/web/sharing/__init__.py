"""What only sharing needs of the browser, and the workshop after it."""
