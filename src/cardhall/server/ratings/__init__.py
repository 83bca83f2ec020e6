"""Ratings: the model, the built-in bots that anchor it, and which games are rated. docs/ratings.md explains them."""
