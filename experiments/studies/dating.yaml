# After ten weeks, occasional episodes are dated. Do the errors peak at whole weeks? In the control,
# the same goals happen as often, but on any weekday. The cue's day only selects the episode.
source: Larsen and Thompson (1995); Barclay and Wellman (1986)
subjects: 6
items: 7
delays: [7, 14, 21, 28, 35, 42, 49, 56, 63]
world: everyday
between: yes
conditions:
  routine: {}
  control: {any_weekday: yes}
schedule:
  - day: longest + 7
    date: {day: longest + 8 - delay - n}
    times: 4
measures:
  "routine: error = $days":
    each: {life: routine, days: 0 to 22}
    where: {condition: $life}
    share: {error: $days}
    pooled: yes
    plot: Dating errors
  "routine: weekday right":
    where: {condition: routine}
    share: {same_weekday: yes}
    plot: Weekday right
  "routine: mean error in days":
    where: {condition: routine}
    mean: error
    plot: Mean error
  "control: error = $days":
    each: {life: control, days: 0 to 22}
    where: {condition: $life}
    share: {error: $days}
    pooled: yes
    plot: Dating errors
  "control: weekday right":
    where: {condition: control}
    share: {same_weekday: yes}
    plot: Weekday right
  "control: mean error in days":
    where: {condition: control}
    mean: error
    plot: Mean error
effects:
  errors peak at 7 days:
    more: "routine: error = 7"
    less: ["routine: error = 6", "routine: error = 8"]
    switch: {dating_noise: 0}
  errors peak at 14 days:
    more: "routine: error = 14"
    less: ["routine: error = 13", "routine: error = 15"]
    switch: {dating_noise: 0}
  errors peak at 21 days:
    more: "routine: error = 21"
    less: ["routine: error = 20", "routine: error = 22"]
    switch: {dating_noise: 0}
