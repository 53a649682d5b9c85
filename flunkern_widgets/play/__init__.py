"""The table, the replay, the tutorial and the simulator."""
