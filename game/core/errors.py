class Refusal(Exception):
    """Bad input. Its text is the one sentence that a person is shown."""
