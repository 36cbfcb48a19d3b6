"""The graph that docs/graph.md and docs/queries.md document, and how much of it a store has."""

from collections import Counter

_EQ_2 = """forgetting grace_days capacity_multiple max_capacity fading salient_room landmarks
           landmark_age"""
_FIGURES = "entry name count cases probability"

_NODES = {
    "MemgraphStore": "format",
    "Agent": f"memgraph_id present last_day start born parameters changed_parameters {_EQ_2}",
    "Chronobag": """memgraph_id level first_day last_day size size_at_birth salient usual_size texts
                    texts_at_birth salient_texts""",
    "Landmark": "",
    "EpisodeNode": """path ordinal position score rank support wording emotion intensity towards
                      attention draw secret lost_step lost_slot""",
    "Episode": "members member_days outcomes audit has_lost clock lasted",
    "LaterTrace": "about about_episode trust claim",
    "Verbatim": "text speaker location clock salience score rank topic about",
    "Topic": "memgraph_id count first_day last_day phrase keywords people people_counts",
    "Object": "",
    "Draft": "",
    "Person": "",
    "Evaluation": "day episode path emotion intensity teller belief",
    "Hearsay": "teller day about trace",
    "Schema": "memgraph_id",
    "SchemaEpisodeNode": "count sets together weekdays hours aged_weekdays",
    "SchemaSlot": "",
    "SlotContent": "count sets together",
    "SchemaObject": "",
    "SchemaBag": "count episodes secrets secret_counts",
    "Context": """key count labels counts opened position_sums bases pairs together likely rivals
                  rivals_of""",
    "LogDay": "load pruned line_hashes",
    "ParameterChange": "value day number",
    "LogPage": "clock trace episode outcome more",
    "Wording": "stands_for",
    "Receipt": "day",
    "Audit": """memgraph_id level first_day last_day members path score forgotten derived count
                cases salience rarity object_salience subnodes support""",
    "RecalledDay": "day age lived recalled true true_by_content",
    "RecalledDetail": """slot path day goal source confidence true true_by_content belief teller
                         strength""",
    "Recollection": "episode level first_day last_day",
    "FalseMemory": "cause actual why",
    "LivedDay": "day",
    "LivedEpisode": "",
    "LivedDetail": """slot path day episode goal time number score probability fate lost_on recalled
                      strength""",
    "CountedSet": "size count",
    "Checkpoint": "",
    "SavedAgent": "",
    "World": "",
    "OrNode": "",
    "AndNode": "",
    "AtomicAction": "",
}
"""Each label with its properties, besides the `name` that every node has."""

_LINKS = {
    "Agent HOLDS Chronobag": "",
    "Agent PRESENT Chronobag": "",
    "Agent FADING Chronobag": "",
    "Chronobag MERGED_INTO Chronobag": "",
    "Chronobag CONTAINS Episode": "",
    "Chronobag DRAFTS Draft": "",
    "Chronobag KEEPS Verbatim": "",
    "Episode PART_OF Episode": "",
    "LaterTrace ABOUT Chronobag": "",
    "Episode HAS_CHILD EpisodeNode": "",
    "Episode NEXT Episode": "",
    "EpisodeNode HAS_CHILD EpisodeNode": "",
    "EpisodeNode NEXT EpisodeNode": "",
    "EpisodeNode SLOT Object": "name object path score rank support attention draw",
    "EpisodeNode OMITTED EpisodeNode": "name",
    "Agent RELATES_TO Person": "like respect first_like first_respect",
    "Evaluation MOVED Person": "like respect",
    "Agent HEARD Hearsay": "",
    "SchemaEpisodeNode HAS_SLOT SchemaSlot": "",
    "SchemaSlot HAS_CONTENT SlotContent": "",
    "SlotContent OF SchemaObject": "",
    "Agent KNOWS SchemaBag": "",
    "SchemaBag OPENS Context": f"{_FIGURES} count_with_steps",
    "Context OPENS Context": f"{_FIGURES} count_with_steps",
    "Context EXPECTS SchemaEpisodeNode": _FIGURES,
    "Context EXPECTS SlotContent": _FIGURES,
    "SchemaEpisodeNode RIVAL_OF SchemaEpisodeNode": "context under",
    "Agent LOGGED LogDay": "",
    "LogDay HAS_PAGE LogPage": "",
    "Agent CHANGED ParameterChange": "",
    "Agent AUDITED Audit": "",
    "Agent RECOLLECTS RecalledDay": "",
    "RecalledDay RECALLS Recollection": "",
    "Recollection HAS_DETAIL RecalledDetail": "",
    "RecalledDetail HAS_DETAIL RecalledDetail": "",
    "RecalledDay OF_DAY LogDay": "",
    "Recollection OF_EPISODE Audit": "",
    "Recollection RECOLLECTION_OF LivedEpisode": "",
    "FalseMemory INSTEAD_OF LivedDetail": "",
    "FalseMemory SUPPLIED_BY Schema": "",
    "FalseMemory SUPPLIED_BY Hearsay": "",
    "Agent LIVED LivedDay": "",
    "LivedDay FROM_LOG LogDay": "",
    "LivedDay INCLUDES LivedEpisode": "",
    "LivedEpisode INCLUDES LivedDetail": "",
    "Agent COUNTED CountedSet": "",
    "CountedSet COUNTS SchemaEpisodeNode": "",
    "CountedSet COUNTS SlotContent": "",
}


def documented():
    """Its parts, like `(:Agent)`, `(:Agent).present` and `(:Agent)-[:HOLDS]->(:Chronobag)`."""
    nodes = (_parts(f"(:{label})", ["name", *names.split()]) for label, names in _NODES.items())
    links = (_parts(_link(*ends.split()), names.split()) for ends, names in _LINKS.items())
    return [part for parts in (*nodes, *links) for part in parts]


def census(dumped):
    """How many nodes or relationships of a dump have each part."""
    counts, nodes = Counter(), dumped["nodes"]
    for labels, properties in nodes:
        for label in labels:
            counts.update(_parts(f"(:{label})", properties))
    for start, kind, end, properties in dumped["links"]:
        for pattern in (_link(a, kind, b) for a in nodes[start][0] for b in nodes[end][0]):
            counts.update(_parts(pattern, properties))
    return counts


def _link(start, kind, end):
    return f"(:{start})-[:{kind}]->(:{end})"


def _parts(pattern, properties):
    return [pattern, *(f"{pattern}.{name}" for name in properties)]
