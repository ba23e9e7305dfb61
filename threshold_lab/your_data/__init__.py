"""A visitor's own predictions in the lab: what `/your-data` keeps, shows and hands back."""
