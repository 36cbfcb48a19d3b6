import pytest

from memgraph.lexicon.sound import RHYME, Sound


@pytest.mark.parametrize(
    ("cue", "name", "weight"),
    [
        ("soup", "soup", 1),
        ("knight", "Night", 1),
        ("eat soup", "eat_soup", 1),
        ("loop", "soup", RHYME),
        ("loop", "eat_soup", RHYME),
        ("meet", "eatSoup", RHYME),
        ("hula hoop", "soup", RHYME),
        ("bed", "read", RHYME),
        ("seed", "read", RHYME),
        ("rocket", "locket", RHYME),
        ("cough", "dough", 0),
        ("coolant", "ant", 0),
        ("zorblat", "ZORBLAT", 1),
        ("zorblat", "cat", 0),
        ("room 1", "room 2", 0),
        ("чай", "чай", 1),
        ("", "soup", 0),
        ("soup", "?", 0),
    ],
)
def test_names_match_by_sound_and_not_by_spelling(cue, name, weight):
    assert Sound()(cue, [name]) == [weight]
