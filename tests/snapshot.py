"""An agent's whole graph as plain data, without its name or anything that is only layout."""

_DETAILS = """
MATCH (:Agent {name: $name})-[:HOLDS]->(bag)-[:CONTAINS]->(episode)-[:HAS_CHILD*0..]->(node)
UNWIND [properties(node)] + [(node)-[detail:SLOT|OMITTED]->() | properties(detail)] AS detail
RETURN bag.level AS level, bag.last_day AS last_day, episode.members AS members, detail,
       [(node)-[:NEXT]->(next) | [next.path, next.position]] AS next
"""
_OWN = "MATCH (n:{label}) WHERE n.memgraph_id STARTS WITH $name + '/' RETURN properties(n) AS n"


def details(cypher, name="ada"):
    """{(level, last day): {members: {path: properties}}}"""
    bags = {}
    for row in cypher(_DETAILS, name=name):
        episode = bags.setdefault((row["level"], row["last_day"]), {})
        paths = episode.setdefault(tuple(row["members"]), {})
        assert row["detail"]["path"] not in paths
        paths[row["detail"]["path"]] = row["detail"] | {"next": row["next"]}
    return bags


def nodes(cypher, label, name="ada"):
    rows = [row["n"] for row in cypher(_OWN.format(label=label), name=name)]
    return {row.pop("memgraph_id").partition("/")[2]: row for row in rows}


def counters(cypher, name="ada"):
    """{frozenset of members: count}"""
    members = nodes(cypher, "SchemaEpisodeNode|SlotContent", name)
    found = {key: member["count"] for key, member in members.items()}
    for member in members.values():
        assert not found.keys() & set(member["sets"])
        found.update(zip(member["sets"], member["together"], strict=True))
    return {frozenset(key.split(" & ")): count for key, count in found.items() if count}


def contexts(cypher, name="ada"):
    found = {}
    for key, context in nodes(cypher, "Context", name).items():
        labels = context["labels"]
        rows = zip(context["counts"], context["opened"], context["position_sums"], strict=True)
        pairs = (frozenset(labels[e] for e in divmod(code, 1 << 24)) for code in context["pairs"])
        rivals = zip(context["rivals"], context["rivals_of"], strict=True)
        found[key] = (
            context["count"],
            {label: row for label, row in zip(labels, rows, strict=True) if row[0]},
            {pair: n for pair, n in zip(pairs, context["together"], strict=True) if n},
            {(labels[one], labels[other]) for one, other in rivals},
        )
    return found


def snapshot(cypher, name="ada"):
    return {
        "details": details(cypher, name),
        "counters": counters(cypher, name),
        "contexts": contexts(cypher, name),
        **{label: nodes(cypher, label, name) for label in ("Chronobag", "Object", "Audit")},
        "landmarks": set(nodes(cypher, "Landmark", name)),
    }
