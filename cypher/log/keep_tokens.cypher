// The pages of some days are about to be written anew, without their tokens. A live write may still
// be retried, so the agent keeps the tokens of the latest thousand for `log/retry`.
MATCH (agent:Agent {memgraph_id: $agent})
CALL () {
  UNWIND $days AS day
  MATCH (:LogDay {memgraph_id: $agent + '/' + day})-[:HAS_PAGE]->(page)
  WITH page ORDER BY day DESC, page.first DESC
  RETURN collect(page.token) AS tokens
}
WITH agent, tokens WHERE size(tokens) > 0
SET agent.kept_tokens = (tokens + coalesce(agent.kept_tokens, []))[..1000]
