// Give tonight's new chronobags their time pointers.
INCLUDE day/link_siblings
