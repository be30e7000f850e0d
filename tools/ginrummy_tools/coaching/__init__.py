"""What `advise` and `review` print. It is apart from `cli`, which every command imports."""
