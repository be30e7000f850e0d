"""What training and measuring say."""

NO_COMPILER = "this needs a C compiler: install gcc or clang, or name one in CC"


def not_compiled(output: str) -> str:
    return f"the C compiler failed:\n{output.strip()}"
