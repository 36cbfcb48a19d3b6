"""How the contexts age: an occasion of today counts for more than one of yesterday.

Its weight doubles every `schema_half_life` days. That ages every ratio, though no old counter is
touched. Weights are whole numbers, so an occasion can be taken out again exactly. They run from
2^12 to 2^20, and then start again, after all counters have been divided by 2^8.
"""

from memgraph.engine.parameters import Parameters

_HALF_LIVES = 8
RESCALING = 2**_HALF_LIVES


def weight_on(day: int, parameters: Parameters) -> int:
    """What one occasion of this day adds to a counter. Without ageing, that is 1."""
    half_life = parameters.schema_half_life
    return round(2 ** (12 + day % (_HALF_LIVES * half_life) / half_life)) if half_life else 1


def is_rescaled_before(day: int, parameters: Parameters) -> bool:
    return (
        bool(parameters.schema_half_life) and day % (_HALF_LIVES * parameters.schema_half_life) == 0
    )


def days_by_weekday(days_lived: int, parameters: Parameters) -> list[float]:
    """The aged number of days lived on today's weekday, on yesterday's, and so on back."""
    half_life = parameters.schema_half_life
    weeks = [(days_lived - back + 6) // 7 for back in range(7)]
    if not half_life:
        return list(map(float, weeks))
    a_day = 2 ** (-1 / half_life)
    return [a_day**back * (1 - a_day ** (7 * n)) / (1 - a_day**7) for back, n in enumerate(weeks)]
