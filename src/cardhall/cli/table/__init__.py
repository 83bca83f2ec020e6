"""The table of `cardhall play`. It knows no game: all that it shows comes from a view and its board."""
