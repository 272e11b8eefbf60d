"""The table of Mutations: what it looks like and what it says."""
