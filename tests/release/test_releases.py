"""Whatever a release offered is still there. The pinned files are never edited."""

import json
from pathlib import Path

from tests.release.surface import surface


def losses(pinned, current, path=""):
    """Each place where `current` offers less. A mapping may gain keys, and a list a tail."""
    if isinstance(pinned, dict):
        for key, value in pinned.items():
            if key in current:
                yield from losses(value, current[key], f"{path}/{key}")
            else:
                yield f"{path}/{key}"
    elif pinned != (current[: len(pinned)] if isinstance(pinned, list) else current):
        yield path


def test_a_loss_is_noticed_and_a_gain_is_not():
    pinned = {"a": {"b": 1}, "fields": ["x", "y"]}
    assert list(losses(pinned, {"a": {"b": 1, "c": 2}, "fields": ["x", "y", "z"]})) == []
    assert list(losses(pinned, {"a": {}, "fields": ["x", "z", "y"]})) == ["/a/b", "/fields"]


def test_every_release_keeps_working():
    current = surface()
    releases = {
        path.stem: json.loads(path.read_text()) for path in Path(__file__).parent.glob("*.json")
    }
    assert releases
    assert list(losses(releases, dict.fromkeys(releases, current))) == []
