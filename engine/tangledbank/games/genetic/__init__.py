"""Race for Intelligence: evolve plants and animals on a drifting world until one can think."""
