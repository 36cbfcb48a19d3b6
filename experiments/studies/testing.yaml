# A passage is read. Minutes later it is read out again, or else recalled without feedback.
source: Roediger and Karpicke (2006), Experiment 1
aim: 0.07
subjects: 12
items: 100
delays: [0, 2, 7]
attention: 0.679
conditions: {studied twice: {}, tested: {}}
schedule:
  - day: 1
    live: {trace: $condition $delay, slots: {idea: idea $item}}
  - day: 1
    only: studied twice
    tell: {trace: $condition $delay, slots: {idea: idea $item}, about: 1}
  - day: 1
    only: tested
    recall: {goal: $condition $delay, day: 1, aloud: yes}
  - day: 1 + delay
    recall: {goal: $condition $delay, day: 1}
    expect: idea $item
measures:
  $condition:
    each: {condition: [studied twice, tested]}
    where: {condition: $condition}
    plot: Ideas recalled
# Second-hand, from reading notes on Experiment 1.
people:
  studied twice: {0: 0.81, 2: 0.54, 7: 0.42}
  tested: {0: 0.75, 2: 0.68, 7: 0.56}
effects:
  testing is ahead at a week:
    more: tested, 7 days
    less: studied twice, 7 days
    switch: {rehearsal_gain: 0}
