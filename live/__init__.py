"""Live agents. Each of the two public modules needs an extra, so neither is imported here.

`memgraph.live.behaviour_trees` has `Recorder`, and `memgraph.live.service` has `serve`.
"""
