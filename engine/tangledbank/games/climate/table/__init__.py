"""Climate on the screen: its pieces, its words, and what pressing things does."""
