"""What this browser keeps, once the player has asked it to."""
