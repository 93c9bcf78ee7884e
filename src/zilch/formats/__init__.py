"""What people type and save: dice, rule files and CSV."""
