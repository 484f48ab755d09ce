"""The loop, the address and the history, notices and downloads. It imports no feature."""
