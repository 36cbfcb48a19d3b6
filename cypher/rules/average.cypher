// §3.3.1: the details of similar episodes are merged, "creating an 'average' of the two". Details
// with the same path become one. It takes their highest score, salience, attention, draw and
// feeling, and the mean of their positions. `support` counts the members that had it stored.
//
// In the week of days 15-21, `go_to_work` has the support 7. The car and its `travel` have 1, and
// the bus is not there, since it was dropped on each of its own nights. Recall uses a merged detail
// only if half of the members had it (`$majority`), so one car does not become "by car all week".
//
// Given: the rows of one path, each with a detail.  Gives: one map.
{
  support: sum(detail.support),
  score: max(detail.score),
  salience: max(detail.salience),
  object_salience: max(detail.object_salience),
  attention: nullIf(max(coalesce(detail.attention, 1.0)), 1.0),
  draw: max(detail.draw),
  feeling: max([coalesce(detail.intensity, 0), detail.emotion, detail.towards]),
  position: toFloat(sum(detail.position * detail.support)) / sum(detail.support),
  width: max(detail.width),
  secret: max(detail.secret),
  cut_short: max(detail.cut_short)
}
