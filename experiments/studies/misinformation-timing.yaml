# A sign is seen. A question names that sign, another or none, either early (straight after the
# event) or late (just before the test). Then the subject chooses between the two signs.
source: Loftus, Miller and Burns (1978), with their 20 minutes as "at once"
aim: 0.10
subjects: 20
items: 14
delays: [0, 1, 2, 7]
attention: 0.022
conditions:
  consistent early: {named: stop, lag: 0}
  none early: {}
  misleading early: {named: yield, lag: 0}
  consistent late: {named: stop, lag: $delay}
  none late: {}
  misleading late: {named: yield, lag: $delay}
schedule:
  - day: 1
    live: {trace: crossing $item, slots: {sign: stop}}
  - day: 1  # Both signs are equally familiar.
    live: {trace: other crossing $item, slots: {sign: yield}}
  - day: 1 + lag
    only: [consistent early, misleading early, consistent late, misleading late]
    tell: {trace: crossing $item, slots: {sign: $named}, about: 1}
  - day: 1 + delay
    ask: {want: sign, goal: crossing $item, among: [stop, yield]}
    expect: stop
measures:
  $information $when:
    each: {when: [early, late], information: [consistent, none, misleading]}
    where: {condition: $information $when}
    plot: Right sign chosen, question $when
# Read from their Figure 2, by AlfonsEdmar/Misinformation_meta. Standard errors are about 0.10.
people:
  consistent early: {0: 0.75 (0.09), 1: 0.74 (0.09), 2: 0.71 (0.09), 7: 0.63 (0.10)}
  none early: {0: 0.89 (0.06), 1: 0.70 (0.09), 2: 0.55 (0.10), 7: 0.51 (0.10)}
  misleading early: {0: 0.43 (0.10), 1: 0.46 (0.10), 2: 0.42 (0.10), 7: 0.54 (0.10)}
  consistent late: {0: 0.71 (0.09), 1: 0.75 (0.09), 2: 0.70 (0.09), 7: 0.67 (0.10)}
  none late: {0: 0.58 (0.10), 1: 0.64 (0.10), 2: 0.47 (0.10), 7: 0.51 (0.10)}
  misleading late: {0: 0.42 (0.10), 1: 0.38 (0.10), 2: 0.28 (0.09), 7: 0.18 (0.08)}
effects:
  late misinformation does more harm, 7 days:
    more: misleading early, 7 days
    less: misleading late, 7 days
    switch: {decay: 0}
