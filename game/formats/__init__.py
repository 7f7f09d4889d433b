"""Reading YAML into typed models that remember where each value stood."""
