"""What a choice is worth. Bots and the coach both value their choices here."""
