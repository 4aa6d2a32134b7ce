"""The cards game: throw dice onto Jack, Queen, King and Ace. See docs/playing/cards.md."""
