"""Real servers on loopback, for the tests, the benchmarks and `make wiki`. Nothing here needs pytest."""
