// Some of an agent's nodes, with the relationships that start at them. $types are those to save.
INCLUDE parts/owned
RETURN elementId(node) AS id, labels(node) AS labels, properties(node) AS properties,
       [(node)-[link]->(end) WHERE type(link) IN $types | [type(link), elementId(end), properties(link)]] AS links
