"""Answers to the data port's requests. The kernel loads one beside the scene, for one answer."""
