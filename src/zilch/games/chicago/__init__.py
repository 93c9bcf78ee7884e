"""Chicago: beat the lowest total in as many rolls as the leader took."""
