"""The Tulving Test, for this memory and for language models."""
