# The paper's first experiment: three weeks on one set of plans, and one week on changed plans.
# Are whole episodes then recalled that never happened? The third week is the control.
# The new plans go on, so in time they become the routine.
source: Čermák, Kadlec and Brom, §5
subjects: 6
items: 7
delays: [1, 7, 21, 42]
world: materials/changed-plans.yaml
conditions:
  week 3: {before: 14}
  week 4: {before: 21}
schedule:
  - day: 28 + delay
    recall: {day: before + n}
measures:
  "$week: false episodes a day":
    each: {week: [week 3, week 4]}
    where: {condition: $week, is_episode: yes, is_true: no}
    mean: said a day
    plot: Episodes that never happened
  "$week: true of episodes recalled":
    each: {week: [week 3, week 4]}
    where: {condition: $week, is_episode: yes}
    share: {is_true: yes}
    plot: Share of recalled episodes that happened
effects:
  episodes of the old plans are recalled:
    more: "week 4: false episodes a day, 1 day"
    less: "week 3: false episodes a day, 1 day"
    switch: {routine_episodes: no}
  episodes of the new plans are recalled for an old week:
    more: "week 3: false episodes a day, 42 days"
    less: "week 4: false episodes a day, 42 days"
    switch: {routine_episodes: no}
