"""What every game shares: the protocol, chance, the record and a match with its history."""
