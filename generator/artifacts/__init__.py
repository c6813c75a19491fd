"""What one stage hands to the next: jobs, masters, output files and the notes of a proof."""
