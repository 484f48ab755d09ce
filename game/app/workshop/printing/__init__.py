"""Print and play: any edition as pages in a PDF."""
