// Tie the day's later traces to the days that they are about.
INCLUDE day/tie_later_traces
