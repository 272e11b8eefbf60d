"""The rules of Mutations. `ruleset` runs a round; each phase has a file."""
