"""Today's deals: everybody plays the same few deals, once. docs/daily.md has the rules."""
