"""Greed & Glory.

Every module in this package is private and may change in any release. The public interfaces
are the record, the command line and the page contract, all described in docs/record.md.
"""

__all__: list[str] = []
