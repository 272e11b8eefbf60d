"""The page: it seats people at a match and knows no rules."""
