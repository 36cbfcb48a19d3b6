// Create the trees of the details that stay.
INCLUDE day/plant
