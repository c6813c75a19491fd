"""Programs for maintainers: set-up, the README's picture, and the mutation run."""
