# A doctor or a lawyer makes a statement of a kind that doctors usually make. Who said it?
# No answer counts as "new".
source: Arnold and others (2013), with the professions known from the start
subjects: 8
items: 60
attention: 0.169  # That of false-memory, which also shows many things once.
conditions:
  expected source: {speaker: doctor}
  unexpected source: {speaker: lawyer}
  new statement: {}
schedule:
  - day: 1 to 7
    live: {trace: topic $item, slots: {speaker: doctor}}
  - day: 8
    only: [expected source, unexpected source]
    live: {trace: topic $item, slots: {says: statement $item, speaker: $speaker}}
  - day: 8
    ask: {want: speaker, day: 8, object: statement $item}
    expect: doctor
measures:
  "$condition: $answer":
    each:
      condition: [expected source, unexpected source, new statement]
      answer: [doctor, lawyer, none]
    where: {condition: $condition}
    share: {answer: $answer}
    pooled: yes
    plot: Who is named, $condition
# Computed from the data in danheck/TreeBUGS.
people:
  "expected source: doctor": 0.438 (0.033)
  "expected source: lawyer": 0.175 (0.025)
  "expected source: none": 0.388 (0.025)
  "unexpected source: doctor": 0.234 (0.033)
  "unexpected source: lawyer": 0.323 (0.031)
  "unexpected source: none": 0.443 (0.037)
  "new statement: doctor": 0.201 (0.029)
  "new statement: lawyer": 0.135 (0.020)
  "new statement: none": 0.664 (0.036)
effects:
  wrong sources lean to the expected one:
    more: "unexpected source: doctor"
    less: "expected source: lawyer"
    switch: {fill_threshold: 1}
