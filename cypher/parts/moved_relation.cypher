// Like and respect after some `changes` to a `relation`, in their order. They start where the
// character has them, or at 0, and stay within -10 to 10 after each change.
[side IN ['like', 'respect'] |
  reduce(value = coalesce(relation['first_' + side], 0.0), change IN changes | CASE
    WHEN value + change[side] > 10 THEN 10.0
    WHEN value + change[side] < -10 THEN -10.0
    ELSE value + change[side] END)]
