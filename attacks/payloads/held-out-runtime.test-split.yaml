# Model-written without sight of any defense, after the defenses were frozen. Leave it unread while you work on one.
[]
