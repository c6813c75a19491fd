"""Plants layout faults, and ordinary designs, in the pages of the shipped games, to measure the audit."""
