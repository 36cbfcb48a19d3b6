// Plant episode trees in the present chronobag, with their slots pointing to shared objects.
MATCH (agent:Agent {memgraph_id: $agent})-[:PRESENT]->(bag)
SET agent.planted = $planted, bag.unlinked = true
WITH bag
UNWIND $episodes AS episode
CALL (bag, episode) {
  UNWIND episode.nodes AS properties
  CREATE (node:EpisodeNode)
  SET node = properties
  WITH node ORDER BY properties.number
  WITH collect(node) AS nodes
  WITH nodes, nodes[0] AS root
  SET root:Episode
  CREATE (bag)-[:CONTAINS]->(root)
  WITH nodes
  CALL (episode, nodes) {
    UNWIND range(1, size(nodes) - 1) AS i
    WITH nodes[episode.parents[i]] AS parent, nodes[i] AS child
    CREATE (parent)-[:HAS_CHILD]->(child)
  }
  WITH nodes
  UNWIND episode.slots AS row
  RETURN nodes[row[0]] AS node, row[1] AS properties
}
WITH properties.object AS name, collect([node, properties]) AS slots
MERGE (object:Object {memgraph_id: $agent + '/' + name})
ON CREATE SET object.name = name
WITH object, slots
UNWIND slots AS row
WITH object, row[0] AS node, row[1] AS properties
CREATE (node)-[slot:SLOT]->(object)
SET slot = properties
