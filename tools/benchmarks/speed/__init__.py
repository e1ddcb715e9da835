"""Start-up, memory, idle load and frame work. docs/performance.md has the method and the figures."""
