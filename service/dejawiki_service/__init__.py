"""What people start and read: settings, the command line, the HTTP API and reports."""
