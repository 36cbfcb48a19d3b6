// Bring the present day's trees up to their drafts for a reader, in one round trip.
CALL () {
  INCLUDE day/describe_links
}
CALL () {
  INCLUDE day/uproot
}
CALL () {
  INCLUDE day/plant
}
CALL () {
  INCLUDE day/link_siblings
}
INCLUDE day/finish
