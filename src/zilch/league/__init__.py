"""The family over all of its games: who is who, their saved faces and figures, and each season's league."""
