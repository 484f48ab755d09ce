"""What the daily deals add up to: a person's record, their streak, and a challenge to send."""
