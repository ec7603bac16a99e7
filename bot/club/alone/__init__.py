"""Playing alone: practice, the daily deals and duels are each an attempt at six hands."""
