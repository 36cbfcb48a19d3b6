"""Pin a Neo4j version: write the coordinates and SHA-256 sums of its jars to server/jars/.

Usage: python scripts/pin_neo4j.py 5.26.30
"""

import hashlib
import sys
from pathlib import Path

import jgo
from jgo.maven import MavenContext

BROWSER = ("org.neo4j.client", "neo4j-browser", "5.24.0")


def pin(jar: Path, repository: Path) -> str:
    *group, artifact, version, _ = jar.relative_to(repository).parts
    classifier = jar.stem.removeprefix(f"{artifact}-{version}").removeprefix("-")
    digest = hashlib.sha256(jar.read_bytes()).hexdigest()
    return f"{digest} {'.'.join(group)}:{artifact}:{version}:{classifier}\n"


def main(version: str) -> None:
    maven = MavenContext()
    closure = jgo.build(f"org.neo4j:neo4j:{version}").all_jars
    jars = [next(maven.repo_cache.rglob(jar.name)) for jar in closure]
    jars.append(maven.project(*BROWSER[:2]).at_version(BROWSER[2]).artifact().resolve())
    lines = [pin(jar, maven.repo_cache) for jar in sorted(jars)]
    (Path(__file__).parents[1] / "server" / "jars" / f"{version}.txt").write_text("".join(lines))


if __name__ == "__main__":
    main(sys.argv[1])
