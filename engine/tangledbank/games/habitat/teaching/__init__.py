"""The guided first game, the reference and the lesson."""
