// The relationships that start at some nodes.
UNWIND $ids AS id
MATCH (start) WHERE elementId(start) = id
UNWIND [(start)-[link]->() | link] AS link
RETURN id, type(link) AS type, elementId(endNode(link)) AS end, properties(link) AS properties
