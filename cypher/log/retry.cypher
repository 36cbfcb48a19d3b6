// Say whether a write whose connection broke was committed after all: then a page has its token.
// The first attempt could also be still on its way, so the agent notes the token among its last
// 100 retries, which `log/record` refuses.
MATCH (agent:Agent {memgraph_id: $agent})
WITH agent, ([$token] + coalesce(agent.retried_tokens, []))[..100] AS tokens
SET agent.retried_tokens = tokens
RETURN $token IN coalesce(agent.kept_tokens, []) OR EXISTS {
  MATCH (:LogDay {memgraph_id: $agent + '/' + $day})-[:HAS_PAGE]->(page)
  WHERE page.token = $token
} AS is_logged
