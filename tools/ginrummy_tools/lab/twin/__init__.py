"""Expert's twin in C: the same moves and play-outs, a hundred times as fast.

Only training and measuring use it, and tests hold it to the Python. It needs numpy and a C
compiler.
"""
