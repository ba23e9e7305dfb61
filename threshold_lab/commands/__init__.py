"""One module for each `threshold-lab` command, each with a `run(arguments)`."""
