import re
from itertools import accumulate
from typing import NamedTuple

ARITHMETIC = (
    "infix + 10 11\ninfix - 10 11\ninfix * 20 21\ninfix ^ 41 40\nprefix - 30\npostfix ! 50\n"
)

EXAMPLES = [
    (
        ARITHMETIC + ".\n(a + b) * c\na + (b * c)\n(a ^ b) ^ (c ^ d)\n- (n !) - ((- x))\n",
        "(a+b)*c\na+b*c\n(a^b)^c^d\n-n!--x\n",
    ),
    (
        "infix = 5 5\ninfix + 10 11\nprefix + 30\npostfix ++ 40\ninfix or 2 3\n.\n"
        "a + (+ b)\n(left ++)  or  right\na = b = c\n(a = b) = c\na + # b\na b\n(a + b\n",
        "a+ +b\nleft++or right\nerror clash 7\n(a=b)=c\nerror token 5\nerror syntax 3\n"
        "error syntax 7\n",
    ),
]


def case(table, *lines):
    return "".join(line + "\n" for line in [*table.split(", "), ".", *lines])


WORDS = "infix or 2 3, infix and 4 5, prefix not 6, infix + 10 11, postfix sq 20, prefix - 15"
LOOSE = "infix + 10 11, infix * 20 21, prefix ~ 5, postfix ? 4, infix ^ 31 30, prefix - 25"
BOTH = (
    "infix ! 10 11, postfix ! 30, infix - 12 13, prefix - 20, infix * 14 15, postfix ? 35, "
    "prefix ~ 40, postfix ~ 33, infix or 2 3, prefix or 50"
)
ARROWS = (
    "infix < 10 11, prefix - 20, prefix > 20, infix <-> 5 6, postfix ! 30, postfix ? 30, "
    "infix !?< 3 4, prefix --> 20, prefix >>> 20"
)

EDGES = {
    "token errors": case(
        "infix <=> 5 6, infix + 7 8, prefix ++ 9, infix +++ 3 4, prefix +- 9",
        *["a <= b", "a <=> B", "a b c 1", "a++-b", "a++++-b", "a+ +-b", ".", "a + b_", "a <=><"],
    ),
    "syntax errors": case(
        WORDS,
        *["()", "a)", "(a))(", "a +   ", "  (a  ", "not", "a not b", "sq", "a (b)", "a or or b"],
        *["a and", "((a) sq", "a - b", "(a +) b", "nota", "asq sq", "error or token"],
    ),
    "order of errors": case(
        "infix = 5 5, infix + 7 8",
        *["a = b = c d", "a = b = c +", "a = b = c ) $", "(a = b = c", "a = b = (c = d = e)"],
        *["(a = b = c) = d = e", "a = (b = c = d) = e"],
    ),
    "clashes deep in an edge": case(
        "infix = 5 5, infix + 7 8, prefix ~ 5, postfix ? 8, prefix - 3, infix * 9 2, postfix ! 5",
        *["a + ~ b = c", "a = b + c = d", "a + b ?", "a = - b = c", "a = b * c = d", "~ a !"],
        *["~ - a !", "a + (~ b) = c", "(a + b) ?", "a + (b ?)", "~ a ? !", "a = b ! = c"],
    ),
    "loose operators need no parentheses": case(
        LOOSE,
        *["a * (~ b)", "(a ?) * b", "a * (~ (b + c))", "((a + b) ?) * c", "- (~ (a + b))"],
        *["a ^ (- b)", "((a ?) ^ b) ?", "(a * (~ b)) ?"],
    ),
    "loose operators deep in an edge": case(
        LOOSE,
        *["(a * (~ b)) + c", "a + ((b ?) * c)", "(a ^ (b ^ (- (~ c)))) * d", "- ((a ?) ^ b)"],
        *["a + (((b ?) * c) * d)", "(a ^ (- b)) ^ c"],
    ),
    "one pair guards both edges": case(
        LOOSE,
        *["a + ((b ?) * (~ c)) + d", "a + ((b ?) * (c ^ (~ d))) + e", "(- ((a ?) ^ (~ b))) * c"],
        *["a + (((b ?) * c) * (~ d)) + ((e ?) * (~ f)) + g"],
    ),
    "signs on both sides of the parenthesis": case(
        "infix + 10 11, infix * 20 21, prefix ~ 5, prefix ! 25, prefix - 25, postfix % 30, "
        "postfix ? 4, prefix & 5, postfix / 30",
        *["(! ! (~ a)) + b", "(- - (~ a)) + b", "(! - ! (& a)) + b", "a + ((b ?) % %)"],
        *["a + ((b ?) / /)", "a + ((b ?) / % /)", "(! (a * (~ b))) + c", "(! a * (~ b)) + c"],
    ),
    "three tokens that fuse": case(
        ARROWS,
        *["a < - > b", "a < - b", "a ! ? < b", "a ! ? < - > b", "- - > a", "> > > > > a"],
        *["a < - - > b", "> > > > a", "a ! ? <-> b", "> >>> a", "a < --> b", "- --> > > a"],
    ),
    "a token may borrow part of the next": case(
        "infix + 5 6, prefix -- 9, infix +- 5 6, postfix ++ 12, prefix - 9, prefix <<< 9, "
        "prefix < 9, prefix << 9",
        *["a + -- b", "a ++ + b", "a ++ +- b", "- -- a", "-- - a", "- - - a", "< << a", "<< < a"],
        *["<<< < a", "<<< << <<< < < a", "a +- - b"],
    ),
    "parentheses in place of spaces": case(
        WORDS,
        *["a or b or c", "a or b", "not a", "not a and b", "a or b and c or d", "not not a"],
        *["a or b + c or d", "a or - b or c", "a and not b and c", "a sq sq", "not a sq"],
        *["a or b sq sq or c", "not not not a sq sq sq", "a or b or c or d or e"],
    ),
    "parentheses between signs": case(
        "infix + 10 11, prefix + 20, postfix ++ 30, infix +++ 1 2, postfix ! 30, infix !+ 3 4",
        *["a + + b ! + c", "a + + + b", "a + + b ++ + c", "+ + a ++ ++", "+ + + a ++ ++ ++"],
    ),
    "needed parentheses save a space": case(
        "infix or 2 3, infix * 20 21, prefix ~ 1, prefix not 30, postfix ? 1, postfix sq 30, "
        "infix + 10 11, prefix + 25, prefix ++ 25",
        *["(a or (b * (~ c))) or d", "(not (~ a)) * b", "a or ((b ?) * c) or d"],
        *["a + (+ (~ b)) + c", "a * ((b ?) sq sq)", "(not not (~ a)) or b", "(+ + (~ a)) * b"],
    ),
    "infix or postfix": case(
        BOTH,
        *["a ! - b", "(a !) - b", "a ! * b", "a ! ! b", "a ! ! !", "a ! ~", "(a !) ~", "a ! ? - b"],
        *["(a * (b !)) - c", "(a !) or b", "a ! (b)", "(a ! !) - b", "a ! - * b", "a ! or b"],
        *["((a !) - (b !)) - c", "(- (a !)) - b", "a or (b !) or c"],
    ),
    "all three roles": case(
        "prefix + 9, postfix + 12, infix + 5 6, prefix x 9, postfix x 12, infix x 3 4",
        *["a + + b", "(a +) + b", "a + +", "(a +) +", "+ a +", "(+ a) +", "a x x b", "(a x) x b"],
        *["x x a x", "((a x) +) x", "x", "xx x xx", "(a +) x (b +) + c"],
    ),
    "unrelated powers": case(
        "infix < 90 2, infix > 3 80, infix | 50 51, prefix - 40, postfix ! 45",
        *["a | (b < c) | d", "(a < b) > c", "a < (b > c)", "a | ((b > c) < d) | e"],
        *["(a | (b < c)) | d", "a | (b < (c | d))", "- ((a > b) < c) !", "((a | b) > c) < d"],
    ),
    "a deep part lets another go deeper": case(
        LOOSE,
        "a*(b+no)^no?*(~~no)+b",
        "((a*(b*(c+d)+e)+f)^g)*(a*(b+no)^no?*(~~no)+b)",
        "((~b*a^a)*(b^~-c)*(c?))^no",
        "(((~b*a^a)*(b^~-c)*(c?))^no)*((a*(b*(c+d)+e)+f)^g)",
        "((~b)*(no*b))^~b*no",
        "(((~b)*(no*b))^~b*no)*((a*(b*(c+d)+e)+f)^g)",
        "(~-(c^no+no))^~c",
        "((~-(c^no+no))^~c)*((a*(b*(c+d)+e)+f)^g)",
    ),
    "depth among words": case(
        WORDS + ", prefix ~ 1, postfix ? 1",
        "(--~not-(b?))+~c or(no)or no",
        "((--~not-(b?))+~c or(no)or no)+(-(a+-(b+-(c+d))))",
        "(b+c)sq sq+(~c)?",
        "((b+c)sq sq+(~c)?)+(-(a+-(b+-(c+d))))",
        "(-(no?)or-(c?)+(-~b)+b)sq",
        "((-(no?)or-(c?)+(-~b)+b)sq)+(-(a+-(b+-(c+d))))",
        "((~not b)+a)sq+~c",
        "(((~not b)+a)sq+~c)+(-(a+-(b+-(c+d))))",
        "-(a sq and(no)or~no)or no",
        "-(a or(c sq)or(no)or b+c)",
    ),
    "depth among shared roles": case(
        BOTH,
        "(~(b!no)*(c!)-c)~",
        "(~(a*~(b*~(c*d))))*((~(b!no)*(c!)-c)~)",
        "no!b or(b)or c--~no",
        "~((c!or(c)or no*no)-a?*a)",
    ),
    "the deepest texts": case(
        LOOSE,
        "-(a+" * 23 + "b" + ")" * 23,
        "a+(" * 29 + "b" + ")" * 29,
        "(" * 23 + "a" + "?)^b" * 22 + ")",
    ),
    "deep nesting": case(
        LOOSE, "(" * 59 + "ab" + ")" * 59, "-" * 119 + "a", "a" + "?" * 119, "(" * 120, "z" * 120
    ),
    "long chains": case(
        LOOSE + ", infix o 7 8, prefix -- 25, prefix --- 25",
        *["a" + "+b" * 59, "a" + "^b" * 59, "a" + " o b" * 29, "- " * 59 + "a"],
        *["a" + "+(b?)*(~c)" * 11 + "+d", "~-" * 30 + "a" + "?" * 59],
    ),
}


def random_table(rng):
    signs = rng.sample("!%&", 1) + rng.sample("*+-/<=>?^|~", rng.randint(1, 2))
    operators = list(signs) + rng.sample(["or", "in", "not", "x"], rng.randint(0, 3))
    for _ in range(rng.randint(2, 4)):
        operators.append("".join(rng.choices(signs, k=rng.choice([2, 3, 3]))))
    powers = range(1, rng.choice([6, 12, 100]))
    table = {}
    for index, operator in enumerate(dict.fromkeys(operators)):
        roles = ["infix", "prefix", "postfix"]
        for role in [roles[index % 3], *rng.sample(roles, rng.choice([0, 1, 1]))]:
            table[role, operator] = rng.choices(powers, k=2 if role == "infix" else 1)
    return table


def random_expression(rng, table, size):
    if size == 0:
        return rng.choice(["a", "b", "c", "no"])
    role, operator = rng.choices(list(table), [4 - len(op) for _, op in table])[0]
    left = {"prefix": None, "postfix": size - 1, "infix": rng.randrange(size)}[role]
    parts = [operator]
    if left is not None:
        parts.insert(0, random_expression(rng, table, left))
    if role != "postfix":
        parts.append(random_expression(rng, table, size - 1 - (left or 0)))
    text = " ".join(parts)
    return f"({text})" if rng.random() < 0.85 else text


def generate(rng):
    for _ in range(16):
        table = random_table(rng)
        lines = []
        while len(lines) < 14:
            line = random_expression(rng, table, rng.choice([3, 4, 5, 6, 8, 10, 15]))
            if rng.random() < 0.12:
                at = rng.randrange(len(line))
                line = line[:at] + rng.choice(["", "(", ")", "a", "#", "!"]) + line[at + 1 :]
            if len(line) <= 120:
                lines.append(line)
        declared = [" ".join(map(str, [*key, *powers])) for key, powers in table.items()]
        yield case(", ".join(declared), *lines)


class LineError(Exception):
    pass


class Spelling(NamedTuple):
    """One way to write a subtree, with the weakest power on each of its edges."""

    text: str
    tokens: tuple
    left_edge: int = 100
    right_edge: int = 100
    ends_postfix: bool = False

    def rank(self):
        depth = max(accumulate((c == "(") - (c == ")") for c in self.text))
        return len(self.text), self.text.count(" "), depth, self.text

    def wrapped(self):
        return Spelling(f"({self.text})", ("(", *self.tokens, ")"))


class Language:
    def __init__(self, declarations):
        self.powers = {}
        for line in declarations:
            role, operator, *powers = line.split()
            self.powers[role, operator] = int(powers[0]), int(powers[-1])
        self.operators = {operator for _, operator in self.powers}
        signs = sorted((op for op in self.operators if not op.isalpha()), key=len, reverse=True)
        self.token = re.compile("|".join(["[a-z]+", "[()]", *map(re.escape, signs), "[^ ]"]))

    def is_name(self, token):
        return token.isalpha() and token.islower() and token not in self.operators

    def starts_operand(self, token):
        return self.is_name(token) or token == "(" or ("prefix", token) in self.powers

    def classify(self, line):
        """The role, text and column of each token."""
        found = [(match[0], match.start() + 1) for match in self.token.finditer(line)]
        for token, column in found:
            if not (self.is_name(token) or token in self.operators or token in ("(", ")")):
                raise LineError("token", column)
        tokens, operand, depth = [], True, 0
        for (token, column), (following, _) in zip(found, [*found[1:], (")", 0)], strict=True):
            if operand and self.starts_operand(token):
                role = "prefix" if token in self.operators else "(" if token == "(" else "name"
            elif operand:
                raise LineError("syntax", column)
            elif token == ")" and depth > 0:
                role = ")"
            else:
                roles = [role for role in ("infix", "postfix") if (role, token) in self.powers]
                if not roles:
                    raise LineError("syntax", column)
                role = roles[0] if self.starts_operand(following) else roles[-1]
            depth += (role == "(") - (role == ")")
            operand = role in ("(", "prefix", "infix")
            tokens.append((role, token, column))
        if operand or depth:
            raise LineError("syntax", len(line.rstrip()) + 1)
        return tokens

    def parse(self, line):
        tokens = self.classify(line)[::-1]

        def expression(power):
            role, token, _ = tokens.pop()
            if role == "(":
                tree = expression(0)
                tokens.pop()
            elif role == "prefix":
                tree = role, token, None, expression(self.powers[role, token][1])
            else:
                tree = token
            while tokens and tokens[-1][0] != ")":
                role, token, column = tokens[-1]
                left, right = self.powers[role, token]
                if left == power:
                    raise LineError("clash", column)
                if left < power:
                    break
                tokens.pop()
                tree = role, token, tree, expression(right) if role == "infix" else None
            return tree

        return expression(0)

    def joined(self, first, second):
        """The texts of two spellings side by side that are cut into the same tokens."""
        tokens = first.tokens + second.tokens
        texts = [first.text + gap + second.text for gap in ("", " ")]
        return [Spelling(t, tokens) for t in texts if tuple(self.token.findall(t)) == tokens]

    def spellings(self, tree):
        if isinstance(tree, str):
            name = Spelling(tree, (tree,))
            return [name, name.wrapped()]
        role, token, left, right = tree
        left_power, right_power = self.powers[role, token]
        bare = Spelling(token, (token,))
        heads = [bare]
        if left:
            heads = [
                head._replace(left_edge=min(left_power, operand.left_edge))
                for operand in self.spellings(left)
                if operand.right_edge > left_power
                and not (
                    operand.ends_postfix
                    and ("infix", operand.tokens[-1]) in self.powers
                    and self.starts_operand(token)
                )
                for head in self.joined(operand, bare)
            ]
        if right:
            found = [
                whole._replace(
                    left_edge=head.left_edge,
                    right_edge=min(right_power, operand.right_edge),
                    ends_postfix=operand.ends_postfix,
                )
                for operand in self.spellings(right)
                if operand.left_edge > right_power
                for head in heads
                for whole in self.joined(head, operand)
            ]
        else:
            found = [head._replace(ends_postfix=True) for head in heads]
        # A spelling in parentheses fits anywhere, so nothing longer or with more spaces is of use.
        # Neighbours see only a spelling's depth, its edges and the two characters at each end, so
        # one of each will do.
        safe = [way.wrapped() for way in found]
        bound = min(way.rank()[:2] for way in safe)
        kept = {}
        for rank, way in sorted((way.rank(), way) for way in [*found, *safe]):
            if rank[:2] <= bound:
                kept.setdefault((rank[2], way.text[:2], way.text[-2:], *way[2:]), way)
        return list(kept.values())

    def minify(self, line):
        try:
            return self.spellings(self.parse(line))[0].text
        except LineError as error:
            return "error {} {}".format(*error.args)


def oracle(data: bytes) -> str:
    lines = data.decode().splitlines()
    split = lines.index(".")
    language = Language(lines[:split])
    return "".join(language.minify(line) + "\n" for line in lines[split + 1 :])
