"""The app: a shell, a store, the table, and a folder for each feature."""
