"""The web table's server: tables, their storage, and the routes and socket that reach them."""

__all__: list[str] = []
