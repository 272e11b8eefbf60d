"""The rules of Climate. `ruleset` runs a round; each phase has a file."""
