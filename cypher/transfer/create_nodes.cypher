// Create the nodes of a saved agent.
UNWIND $nodes AS row
CREATE (node)
SET node:$(row[1]), node += row[2]
RETURN row[0] AS number, elementId(node) AS id
