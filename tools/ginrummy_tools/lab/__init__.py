"""The maintainers' tools: matches, training, measuring, mining and benchmarks."""
