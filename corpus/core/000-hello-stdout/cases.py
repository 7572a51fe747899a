EXAMPLES = [("", "hello\n")]

EDGES = {"no input": ""}


def generate(rng):
    """The empty input is the only one, so there is nothing to draw."""
    yield from ()


def oracle(data: bytes) -> str:
    return "hello\n"
