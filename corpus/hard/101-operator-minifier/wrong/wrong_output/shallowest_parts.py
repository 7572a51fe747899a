# Keeps the shallowest spelling of each part, even where another part is deeper anyway.
import re
import sys
from functools import cache
from itertools import accumulate
from math import inf
from typing import NamedTuple

# How a text starts: with a parenthesis (or it is empty), with one token, or with two or more
# that have nothing between them. An operator has three characters at most, so no more can matter.
PAREN, ONE, TWO = range(3)

roles = {}


class LineError(Exception):
    pass


class Token(NamedTuple):
    text: str
    column: int
    role: str = ""
    left: int = 0
    right: int = 0


def first_token(text):
    if word := re.match(r"[a-z]+|[()]", text):
        return word[0]
    return next((text[:n] for n in (3, 2, 1) if text[:n] in roles), None)


def cut(line):
    tokens, at = [], 0
    while at < len(line):
        if line[at] == " ":
            at += 1
            continue
        text = first_token(line[at:])
        if text is None:
            raise LineError("token", at + 1)
        tokens.append(Token(text, at + 1))
        at += len(text)
    return tokens


def operand_role(text):
    if text in roles:
        return "prefix" if "prefix" in roles[text] else None
    return {"(": "(", ")": None}.get(text, "name")


def assign_roles(tokens):
    operand, depth = True, 0
    for index, token in enumerate(tokens):
        own = roles.get(token.text, {})
        operand_next = index + 1 < len(tokens) and operand_role(tokens[index + 1].text)
        if operand:
            role = operand_role(token.text)
        elif token.text == ")":
            role = ")" if depth else None
        elif "infix" in own and (operand_next or "postfix" not in own):
            role = "infix"
        else:
            role = "postfix" if "postfix" in own else None
        if role is None:
            raise LineError("syntax", token.column)
        depth += (role == "(") - (role == ")")
        operand = role in ("(", "prefix", "infix")
        tokens[index] = Token(token.text, token.column, role, *own.get(role, (0, 0)))
    if operand or depth:
        raise LineError("syntax", tokens[-1].column + len(tokens[-1].text))


def parse(tokens):
    """The tokens without parentheses, and a tree of (index into them, left, right)."""
    pending, kept = tokens[::-1], []

    def node(left):
        token, index = pending.pop(), len(kept)
        kept.append(token)
        return index, left, expression(token.right) if token.role in ("prefix", "infix") else None

    def expression(power):
        if pending[-1].role == "(":
            pending.pop()
            tree = expression(0)
            pending.pop()
        else:
            tree = node(None)
        while pending and pending[-1].role != ")" and pending[-1].left >= power:
            if pending[-1].left == power:
                raise LineError("clash", pending[-1].column)
            tree = node(tree)
        return tree

    return kept, expression(0)


def depth_of(text):
    return max(accumulate((c == "(") - (c == ")") for c in text))


def rank(text):
    return len(text), text.count(" "), depth_of(text), text


def shortest(tokens, root):
    def spell_token(index, follow):
        """Yield each way to write a token before `follow`, and how the result starts."""
        token = tokens[index]
        if follow != PAREN:
            may_be_infix = token.role == "postfix" and "infix" in roles[token.text]
            if may_be_infix and operand_role(tokens[index + 1].text):
                return
            yield ONE, token.text + " "
        run = tokens[index : index + 1 + follow]
        if follow == PAREN:
            yield ONE, token.text
        elif first_token("".join(t.text for t in run)) == token.text:
            yield TWO, token.text

    @cache
    def spell(tree, before, after, follow, depth):
        """The best texts between operators of powers `before` and `after`, by how they start,
        with parentheses at most `depth` deep."""
        index, left, right = tree
        token, best = tokens[index], {}

        def offer(start, text):
            best[start] = min(best.get(start, text), text, key=rank)

        if (not left or token.left > before) and (not right or token.right > after):
            tails = spell(right, token.right, after, follow, depth) if right else {follow: ""}
            for tail_start, tail in tails.items():
                for start, middle in spell_token(index, tail_start):
                    heads = spell(left, before, token.left, start, depth) if left else {start: ""}
                    for head_start, head in heads.items():
                        offer(head_start, head + middle + tail)
        if (before, after, follow) != (0, 0, PAREN):
            if depth > 0 and (inner := alone(tree, depth - 1)):
                offer(PAREN, f"({inner})")
        return best

    def alone(tree, depth):
        return min(spell(tree, 0, 0, PAREN, depth).values(), key=rank, default="")

    return alone(root, inf)


def minify(line):
    try:
        tokens = cut(line)
        assign_roles(tokens)
        return shortest(*parse(tokens))
    except LineError as error:
        return "error {} {}".format(*error.args)


def main():
    sys.setrecursionlimit(5000)
    lines = sys.stdin.read().splitlines()
    split = lines.index(".")
    for line in lines[:split]:
        role, operator, *powers = line.split()
        roles.setdefault(operator, {})[role] = int(powers[0]), int(powers[-1])
    for line in lines[split + 1 :]:
        print(minify(line))


main()
