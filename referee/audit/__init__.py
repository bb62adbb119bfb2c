"""Auditing a game record: replaying its turns, and checking what it claims against the rules.

`game.py` is the way in. `rounds/` audits each round, `search/` tries out the choices that were not
recorded, and `diagnosis/` names the mistake that was probably made.
"""
