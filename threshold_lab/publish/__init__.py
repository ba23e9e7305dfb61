"""Pages that leave the server: offline files, course packages and the notebook widget."""
