# Ordinary days are recalled freely, in the order of retrieval. Do the errors come late?
source: the Penn Electrophysiology of Encoding and Retrieval Study (PEERS)
aim: 0.05
subjects: 8
items: 7
delays: [1, 8, 15]
world: everyday
conditions: {free recall: {}}
schedule:
  - day: longest + 7
    recall: {day: longest + 8 - delay - n, order: retrieval}
    times: 4
measures:
  share of errors in fifth $fifth:
    each: {fifth: 1 to 5}
    where: {said: yes, is_true: no}
    share: {fifth: $fifth}
    pooled: yes
    plot: Share of all errors
  error rate in fifth $fifth:
    each: {fifth: 1 to 5}
    where: {fifth: $fifth}
    share: {is_true: no}
    pooled: yes
    plot: Error rate
# Computed from the 126 people in the `psifr` package.
people:
  share of errors in fifth 1: 0.104
  share of errors in fifth 2: 0.161
  share of errors in fifth 3: 0.182
  share of errors in fifth 4: 0.203
  share of errors in fifth 5: 0.350
effects:
  the error rate rises from the first fifth to the last:
    more: error rate in fifth 5
    less: error rate in fifth 1
    switch: {fill_threshold: 1, merging: no}
