// Write what the present day's new actions change, in one round trip.
CALL () {
  INCLUDE schema/create
}
CALL () {
  INCLUDE schema/update
}
INCLUDE day/draft
