"""The running app, which every use case is handed, and the work that all features share."""
