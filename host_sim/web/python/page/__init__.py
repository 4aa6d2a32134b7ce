"""What the page can ask of the engine. Requests and answers are JSON, typed in src/engine/api.ts.

Each function that bridge.py lists takes the Visit and the request's arguments. It returns plain
data, ready to draw, or raises ValueError with a reason for the player.
"""
