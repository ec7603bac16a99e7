"""One interaction, from its route to its answer."""
