"""The commands, one module a family. Each imports its features late, to start quickly."""
