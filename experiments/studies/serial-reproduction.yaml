# A text is read and recalled at once. The next subject reads only what was recalled, and so on.
# That gossip is more salient than facts about one person is our assumption.
source: Mesoudi, Whiten and Dunbar (2006), Experiment 1
subjects: 8
items: 40
generations: 4
attention: 0.679  # That of testing, whose subjects also read a text.
conditions:
  gossip: {salience: 0.5}
  individual: {salience: 0}
schedule:
  - day: 1
    live: {trace: $condition text, slots: {says: proposition $item}, salience: $salience}
  - day: 1
    recall: {goal: $condition text, day: 1}
    expect: proposition $item
measures:
  $condition in generation $generation:
    each: {condition: [gossip, individual], generation: 1 to 4}
    where: {condition: $condition, generation: $generation}
    pooled: yes
    plot: Propositions left
# Computed from the authors' data.
people:
  gossip in generation 1: 0.636 (0.056)
  gossip in generation 2: 0.500 (0.037)
  gossip in generation 3: 0.400 (0.042)
  gossip in generation 4: 0.314 (0.047)
  individual in generation 1: 0.350 (0.051)
  individual in generation 2: 0.179 (0.040)
  individual in generation 3: 0.100 (0.027)
  individual in generation 4: 0.064 (0.020)
effects:
  a text shrinks along the chain:
    more: individual in generation 1
    less: individual in generation 4
    switch: {gain: 1000}
  gossip travels better:
    more: gossip in generation 4
    less: individual in generation 4
    switch: {score_gain: 0}
