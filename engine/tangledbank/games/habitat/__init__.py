"""Habitat: guide a population through a hundred million years of changing climate."""
