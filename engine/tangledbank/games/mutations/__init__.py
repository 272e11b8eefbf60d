"""Mutations: say where a card goes, then turn it over and live with what it is."""
