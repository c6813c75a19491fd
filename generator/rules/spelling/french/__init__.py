"""French spelling and grammar: Grammalecte, less its false alarms, and rules of our own."""
