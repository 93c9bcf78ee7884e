"""The keys of a rule set, the presets, and what dice score under them."""
