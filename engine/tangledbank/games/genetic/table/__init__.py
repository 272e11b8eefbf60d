"""The table of Race for Intelligence: the atlas, the order sheet and the turn report."""
