"""What only the workshop needs of the browser."""
