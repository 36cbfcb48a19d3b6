"""What release 0.1 did, for those who have its manifests and its rule files.

Its subjects lived the lives of `lives.py`, and the rules of `responding.py` added noise to their
answers. Their trials are measured as today's studies of the same names say. Nothing here may
change: `tests/release` holds it to results that the release gave.
"""
