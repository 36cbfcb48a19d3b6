// Hide the subjects and witnesses that a killed study or game has left. They were known by their names.
MATCH (agent:Agent)
WHERE agent.memgraph_id IS NOT NULL AND agent.temporary_since IS NULL
  AND agent.name =~ '(?:witness|subject|tulving-subject)-[0-9a-f]{8}-[0-9]{1,9}-[0-9a-f]{8}'
SET agent.temporary_since = datetime()
