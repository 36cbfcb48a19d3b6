"""The files that pin a release. Each release has a folder, named by its version."""

import gzip
import json
from pathlib import Path

import yaml

FOLDER = Path(__file__).parent
RELEASES = sorted(path for path in FOLDER.glob("[0-9]*") if path.is_dir())


def read(path):
    if path.suffix == ".gz":
        return json.loads(gzip.decompress(path.read_bytes()))
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def write(path, data):
    if path.suffix == ".gz":
        path.write_bytes(gzip.compress(json.dumps(data, separators=(",", ":")).encode(), mtime=0))
    else:
        path.write_text(yaml.safe_dump(data, sort_keys=False, width=1000), encoding="utf-8")
