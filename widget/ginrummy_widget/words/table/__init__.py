"""What the playing table says. The coach's own sentences are in `ginrummy.words`."""
