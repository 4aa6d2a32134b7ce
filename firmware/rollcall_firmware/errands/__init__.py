"""Rare jobs. The kernel loads one beside the scene, and it is gone when the job is done."""
