"""The rules of Habitat."""
