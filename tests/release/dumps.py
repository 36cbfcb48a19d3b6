"""A whole database as JSON data, by plain Cypher that knows nothing of memgraph."""

from base64 import b64decode, b64encode

from neo4j.time import Date

_NODES = "MATCH (n) RETURN elementId(n), labels(n), properties(n)"
_LINKS = "MATCH (a)-[r]->(b) RETURN elementId(a), type(r), elementId(b), properties(r)"
_CREATE_NODES = """
UNWIND $nodes AS row
CREATE (node)
SET node:$(row[0]), node += row[1]
RETURN elementId(node)
"""
_CREATE_LINKS = """
UNWIND $links AS row
MATCH (a) WHERE elementId(a) = row[0]
WITH row, a
MATCH (b) WHERE elementId(b) = row[2]
CREATE (a)-[link:$(row[1])]->(b)
SET link = row[3]
"""
_RULES = {
    "CONSTRAINT": "SHOW CONSTRAINTS YIELD name, createStatement",
    "INDEX": """SHOW INDEXES YIELD name, createStatement, type, owningConstraint
                WHERE type <> 'LOOKUP' AND owningConstraint IS NULL RETURN name, createStatement""",
}


def dump(driver):
    nodes, links = (driver.execute_query(query).records for query in (_NODES, _LINKS))
    numbers = {node[0]: number for number, node in enumerate(nodes)}
    return {
        "constraints and indexes": sorted(_rules(driver)),
        "nodes": [[sorted(labels), _encoded(values)] for _, labels, values in nodes],
        "links": [[numbers[a], kind, numbers[b], _encoded(values)] for a, kind, b, values in links],
    }


def load(driver, dumped):
    """Into a database without nodes. It ends with the dump's constraints and indexes alone."""
    present, wanted = _rules(driver), dumped["constraints and indexes"]
    changes = [drop for create, drop in present.items() if create not in wanted]
    for statement in changes + [create for create in wanted if create not in present]:
        driver.execute_query(statement)
    nodes = [[labels, _decoded(values)] for labels, values in dumped["nodes"]]
    ids = [row[0] for row in driver.execute_query(_CREATE_NODES, nodes=nodes).records]
    links = [[ids[a], kind, ids[b], _decoded(values)] for a, kind, b, values in dumped["links"]]
    driver.execute_query(_CREATE_LINKS, links=links)


def _rules(driver):
    """{the statement that creates a constraint or an index: the one that drops it}"""
    return {
        create: f"DROP {kind} `{name}`"
        for kind, query in _RULES.items()
        for name, create in driver.execute_query(query).records
    }


def _encoded(properties):
    """No property is a map, so a map can stand for what JSON lacks."""

    def encoded(value):
        if isinstance(value, bytes):
            return {"bytes": b64encode(value).decode()}
        return {"date": value.iso_format()} if isinstance(value, Date) else value

    return {name: encoded(value) for name, value in sorted(properties.items())}


def _decoded(properties):
    def decoded(value):
        match value:
            case {"bytes": text}:
                return b64decode(text)
            case {"date": text}:
                return Date.from_iso_format(text)
        return value

    return {name: decoded(value) for name, value in properties.items()}
