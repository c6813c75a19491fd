"""From the words on a page to the place where they were typed, for a proofreader's comments and for the preview."""
