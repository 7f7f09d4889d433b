"""The rows of tools/benchmark.py. Each `measure` returns our figure and its baseline's."""
