"""The guided first game of Mask of Greed."""
