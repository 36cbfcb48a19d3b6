// Create the nodes of a saved agent.
UNWIND $nodes AS row
CREATE (node)
SET node:$(row[1]), node += row[2]
RETURN collect([row[0], elementId(node)]) AS ids // One row, since each costs the driver 10 µs.
