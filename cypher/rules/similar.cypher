// §3.3.1 merges "similar" episodes. Here episodes are similar if they have the same top-level goal.
// They are the merged episode's *members*.
//
// The seven `go_to_work` episodes of days 15-21 become one, whether by bus or by car.
//
// Given: rows of bag, the new chronobag, and episode.  Gives: rows of bag, goal and episodes.
WITH bag, episode.path AS goal, collect(episode) AS episodes
