"""Every feature timed through each interface, beside the peers."""
