# A stranger is seen, and later picked from a line-up of eight. Half of the line-ups lack him.
# Are confident picks more often right?
source: Palmer and others (2013)
subjects: 8
items: 60
delays: [0, 7]
attention: 0.0589  # That of misinformation-timing, which also shows a thing for a moment.
conditions:
  present: {suspect: culprit $item}
  absent: {suspect: innocent $item}
schedule:
  - day: 1
    live: {trace: encounter $item, slots: {face: culprit $item}}
  - day: 1 + delay
    ask:
      want: face
      goal: encounter $item
      among: [$suspect, filler 1, filler 2, filler 3, filler 4, filler 5, filler 6, filler 7]
    expect: culprit $item
measures:
  right at confidence $confidence:
    each: {confidence: 1 to 5}
    where: {confidence_fifth: $confidence}
    plot: Right picks, by fifth of confidence
# Computed from the data in lmickes/pyWitness.
people:
  right at confidence 1: {0: 0.231 (0.083), 7: 0.267 (0.114)}
  right at confidence 2: {0: 0.200 (0.073), 7: 0.214 (0.078)}
  right at confidence 3: {0: 0.443 (0.056), 7: 0.219 (0.052)}
  right at confidence 4: {0: 0.571 (0.054), 7: 0.439 (0.055)}
  right at confidence 5: {0: 0.766 (0.053), 7: 0.742 (0.054)}
effects:
  sure picks are more often right, at once:
    more: right at confidence 5, at once
    less: right at confidence 1, at once
  sure picks are more often right, 7 days:
    more: right at confidence 4, 7 days
    less: right at confidence 1, 7 days
