"""How Habitat looks, and what it says."""
