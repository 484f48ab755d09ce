"""Screens and sheets: pure functions from the app’s state to markup."""
