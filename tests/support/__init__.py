"""What the browser tests and the benchmarks share."""
