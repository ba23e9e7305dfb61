"""A live class: rooms, rounds of voting, and the phones that follow them."""
