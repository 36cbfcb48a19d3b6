"""Takes memories into other tools: pandas, networkx, py2neo and the web browser."""

from memgraph.views.frames import to_frame
from memgraph.views.networks import to_networkx, to_py2neo, tree_to_networkx, write_graphml
from memgraph.views.reporting import report

__all__ = ["report", "to_frame", "to_networkx", "to_py2neo", "tree_to_networkx", "write_graphml"]
