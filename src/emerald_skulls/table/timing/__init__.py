"""Who is present, and when things happen: countdowns, bots' pauses and the order of rival bets."""
