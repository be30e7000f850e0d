"""`python -m ginrummy_tools` is the `ginrummy` command."""

import sys

from ginrummy_tools.cli import main

if __name__ == "__main__":
    sys.exit(main())
