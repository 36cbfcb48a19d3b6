// Create the relationships of a saved agent.
UNWIND $links AS row
MATCH (start) WHERE elementId(start) = row[0]
WITH row, start
MATCH (end) WHERE elementId(end) = row[2]
CREATE (start)-[link:$(row[1])]->(end)
SET link = row[3]
