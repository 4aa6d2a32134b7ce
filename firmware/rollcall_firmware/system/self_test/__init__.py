"""The self-test for a fresh build."""
