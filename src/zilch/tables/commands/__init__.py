"""Everything that changes a table. Each command is pure: table + caller + now -> table."""
