"""What every game shares: the ruleset contract, options, luck, names and errors."""
