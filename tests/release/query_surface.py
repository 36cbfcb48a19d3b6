"""The named queries, with their parameters and columns."""

from memgraph.analysis import named_queries


def query_surface(driver):
    surface = {}
    for query in named_queries():
        values = {"agent": "ada"} | query.defaults
        columns = driver.execute_query(f"EXPLAIN {query.cypher}", values).keys
        surface[query.name] = {
            **{f"${name}": [f"default {value!r}"] for name, value in query.defaults.items()},
            **{name: [f"column {number}"] for number, name in enumerate(columns)},
        }
    return surface
