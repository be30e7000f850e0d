"""The speed benchmark, and the headless browser that it shares with the tests."""
