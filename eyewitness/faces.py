"""A face is a set of features. Two faces are as alike as their share of common ones."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from memgraph.engine import InputError
from memgraph.support.values import checked_name, checked_number

Face = Mapping[str, str]
Choices = Mapping[str, Sequence[str]]
"""By feature, the values that it can have."""

FEATURES: Choices = {
    "age": ("young", "middle-aged", "elderly"),
    "height": ("short", "average", "tall"),
    "build": ("slim", "average", "muscular", "heavy"),
    "complexion": ("pale", "ruddy", "olive", "brown", "dark"),
    "hair colour": ("black", "brown", "fair", "red", "grey"),
    "hair length": ("cropped", "short", "collar-length", "long"),
    "hair texture": ("straight", "wavy", "curly"),
    "hairline": ("low", "high", "receding"),
    "face shape": ("oval", "round", "square", "long"),
    "eyebrows": ("thin", "bushy", "arched", "straight"),
    "eye colour": ("brown", "blue", "green", "grey"),
    "eye shape": ("round", "narrow", "hooded", "deep-set"),
    "nose": ("straight", "hooked", "snub", "broad"),
    "cheeks": ("hollow", "full", "high-boned"),
    "lips": ("thin", "full", "wide"),
    "chin": ("pointed", "square", "cleft", "receding"),
    "ears": ("small", "large", "protruding"),
    "facial hair": ("none", "stubble", "moustache", "beard"),
    "glasses": ("none", "round", "square"),
    "mark": ("none", "scar", "mole", "freckles", "tattoo"),
}
"""There are twenty, so likeness goes in steps of 0.05. Two faces share about five by chance."""


def draw_faces(
    names: Iterable[str], *, seed: int = 0, features: Choices = FEATURES
) -> dict[str, Face]:
    """A random face for each name, as `Memory.describe` takes them. It depends on no other name."""
    if isinstance(names, str):
        raise InputError("give a list of names to draw faces for")
    dice = {name: Random(f"{seed}/{name}") for name in (checked_name(n, "a name") for n in names)}
    return {
        name: {feature: own.choice(values) for feature, values in features.items()}
        for name, own in dice.items()
    }


def lookalike(
    face: Face, likeness: float, *, seed: int | str = 0, features: Choices = FEATURES
) -> Face:
    """A face with this share of another's features, as nearly as their number allows."""
    if not 0 <= checked_number(likeness, "a likeness") <= 1:
        raise InputError(f"a likeness is from 0 to 1, not {likeness}")
    others = {
        feature: [one for one in features.get(feature, ()) if one.casefold() != value.casefold()]
        for feature, value in sorted(face.items())
    }
    if fixed := [feature for feature, values in others.items() if not values]:
        raise InputError(f'"{fixed[0]}" has no other value; list its values in `features`')
    dice = Random(f"{seed}/{sorted(face.items())}")
    changed = dice.sample(list(others), round((1 - likeness) * len(face)))
    return {**face, **{feature: dice.choice(others[feature]) for feature in changed}}
