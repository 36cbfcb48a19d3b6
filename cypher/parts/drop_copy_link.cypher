// Given `agent`: no later checkpoint may build on the full copy that it lived on from.
FOREACH (link IN [(agent)-[link:COPIED_AS]->() | link] | DELETE link)
