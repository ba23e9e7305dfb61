"""The reference page: every metric, and a chooser among them."""
