"""Cards, random numbers, options, errors, and the interface that every game implements."""
