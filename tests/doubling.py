"""A task that is quick to grade, and answers to it."""

RIGHT = "```python\nprint(2 * int(input()))\n```"
WRONG = "```python\nprint(int(input()))\n```"
RIGHT_IN_PUBLIC = "```python\nprint(2 * abs(int(input())))\n```"


def write_task(langtax, name="900-double", hidden=(-4, 0)):
    folder = f"corpus/own/{name}"
    langtax.write(f"{folder}/task.toml", f'title = "Double {name}"\ntoken_budget = 200\n')
    langtax.write(f"{folder}/prompt.md", "Print twice the number on the input's one line.\n")
    edges = {str(number): f"{number}\n" for number in hidden}
    cases = f'EXAMPLES = [("3\\n", "6\\n")]\nEDGES = {edges}\n'
    cases += "def generate(rng):\n    yield f'{-rng.randint(10**8, 10**9)}\\n'\n"
    cases += "def oracle(data):\n    return f'{2 * int(data)}\\n'\n"
    langtax.write(f"{folder}/cases.py", cases)


def asking(provider, model="openai-chat:mock", language="python"):
    """The arguments of a run of the tests' own tasks."""
    return ["run", "-m", model, "--base-url", provider.url, "--suite", "own", "-l", language]
