"""Measurements. `python3 build.py bench NAME` runs one."""
