"""A surface is what programs can rely on, as {owner: {member: [fact, ...]}}.

An owner is such a thing as a function or a command, a member is one of its parameters or options,
and a fact is like `position 0` or `default None`. Only the fact `required` takes something away.
"""

REQUIRED = "required"


def breaks(released, today):
    """What a program that was written against the released surface could now trip over."""
    found = []
    for owner, members in released.items():
        if owner not in today:
            found.append(f"{owner} is gone")
            continue
        for member, facts in members.items():
            if member not in today[owner]:
                found.append(f"{owner}: {member} is gone")
            elif lost := [f for f in facts if f != REQUIRED and f not in today[owner][member]]:
                found.append(f"{owner}: {member} no longer has {', '.join(lost)}")
        found += [
            f"{owner}: {member} is now required"
            for member, facts in today[owner].items()
            if REQUIRED in facts and REQUIRED not in members.get(member, ())
        ]
    return found
