// Spell each subtree from right to left, once for each context that it can stand in.
import { readFileSync } from "node:fs";

// How a text starts: with a parenthesis (or it is empty), with one token, or with two or more
// that have nothing between them. An operator has three characters at most, so no more can matter.
const [PAREN, ONE, TWO] = [0, 1, 2];

type Token = { text: string; column: number; role: string; left: number; right: number };
type Tree = { index: number; left?: Tree; right?: Tree };
type Spellings = Map<number, string>;

class LineError extends Error {
  constructor(kind: string, column: number) {
    super(`error ${kind} ${column}`);
  }
}

const roles = new Map<string, Map<string, [number, number]>>();

function firstToken(text: string): string | undefined {
  const word = /^([a-z]+|[()])/.exec(text);
  return word?.[0] ?? [3, 2, 1].map((n) => text.slice(0, n)).find((head) => roles.has(head));
}

function cut(line: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < line.length; at++) {
    if (line[at] === " ") continue;
    const text = firstToken(line.slice(at));
    if (!text) throw new LineError("token", at + 1);
    tokens.push({ text, column: at + 1, role: "", left: 0, right: 0 });
    at += text.length - 1;
  }
  return tokens;
}

function operandRole(token?: Token): string {
  if (!token || token.text === ")") return "";
  const own = roles.get(token.text);
  if (own) return own.has("prefix") ? "prefix" : "";
  return token.text === "(" ? "(" : "name";
}

function assignRoles(tokens: Token[]): void {
  let operand = true;
  let depth = 0;
  tokens.forEach((token, index) => {
    const own = roles.get(token.text);
    if (operand) {
      token.role = operandRole(token);
    } else if (token.text === ")" && depth > 0) {
      token.role = ")";
    } else if (own?.has("infix") && (!own.has("postfix") || operandRole(tokens[index + 1]))) {
      token.role = "infix";
    } else if (own?.has("postfix")) {
      token.role = "postfix";
    }
    if (!token.role) throw new LineError("syntax", token.column);
    if (token.role === "(") depth++;
    if (token.role === ")") depth--;
    operand = ["(", "prefix", "infix"].includes(token.role);
    [token.left, token.right] = own?.get(token.role) ?? [0, 0];
  });
  const last = tokens[tokens.length - 1];
  if (operand || depth > 0) throw new LineError("syntax", last.column + last.text.length);
}

// The tokens without parentheses, and a tree of indexes into them.
function parse(tokens: Token[]): [Token[], Tree] {
  const kept: Token[] = [];
  let at = 0;

  function node(left?: Tree): Tree {
    const token = tokens[at++];
    const index = kept.push(token) - 1;
    const takesRight = token.role === "prefix" || token.role === "infix";
    return { index, left, right: takesRight ? expression(token.right) : undefined };
  }

  function expression(power: number): Tree {
    let tree: Tree;
    if (tokens[at].role === "(") {
      at++;
      tree = expression(0);
      at++;
    } else {
      tree = node();
    }
    while (at < tokens.length && tokens[at].role !== ")" && tokens[at].left >= power) {
      if (tokens[at].left === power) throw new LineError("clash", tokens[at].column);
      tree = node(tree);
    }
    return tree;
  }

  return [kept, expression(0)];
}

function better(a: string, b: string): string {
  const order = a.length - b.length || a.split(" ").length - b.split(" ").length;
  return order < 0 || (order === 0 && a < b) ? a : b;
}

function shortest(tokens: Token[], root: Tree): string {
  const known = new Map<string, Spellings>();

  function spellToken(index: number, follow: number): Spellings {
    const { text, role } = tokens[index];
    if (follow === PAREN) return new Map([[ONE, text]]);
    const ways: Spellings = new Map();
    const mayBeInfix = role === "postfix" && roles.get(text)!.has("infix");
    if (mayBeInfix && operandRole(tokens[index + 1])) return ways;
    ways.set(ONE, `${text} `);
    const run = tokens.slice(index, index + 1 + follow).map((token) => token.text);
    if (firstToken(run.join("")) === text) ways.set(TWO, text);
    return ways;
  }

  // The best texts between operators of powers `before` and `after`, by how they start, with
  // parentheses at most `depth` deep.
  function spell(
    tree: Tree | undefined,
    before: number,
    after: number,
    follow: number,
    depth: number,
  ): Spellings {
    if (!tree) return new Map([[follow, ""]]);
    const key = [tree.index, before, after, follow, depth].join();
    if (known.has(key)) return known.get(key)!;
    const token = tokens[tree.index];
    const best: Spellings = new Map();
    const offer = (start: number, text: string) =>
      best.set(start, better(best.get(start) ?? text, text));
    if ((!tree.left || token.left > before) && (!tree.right || token.right > after)) {
      for (const [tailStart, tail] of spell(tree.right, token.right, after, follow, depth)) {
        for (const [start, middle] of spellToken(tree.index, tailStart)) {
          for (const [headStart, head] of spell(tree.left, before, token.left, start, depth)) {
            offer(headStart, head + middle + tail);
          }
        }
      }
    }
    if (depth > 0 && (before > 0 || after > 0 || follow !== PAREN)) {
      const inner = alone(tree, depth - 1);
      if (inner) offer(PAREN, `(${inner})`);
    }
    known.set(key, best);
    return best;
  }

  function alone(tree: Tree, depth: number): string {
    const texts = [...spell(tree, 0, 0, PAREN, depth).values()];
    return texts.length > 0 ? texts.reduce(better) : "";
  }

  // A part may go as deep as the deepest other part, so depth is a limit for the whole line.
  const goal = alone(root, Infinity);
  for (let depth = 0; ; depth++) {
    const text = alone(root, depth);
    if (text.length === goal.length && text.split(" ").length === goal.split(" ").length) return text;
  }
}

function minify(line: string): string {
  try {
    const tokens = cut(line);
    assignRoles(tokens);
    return shortest(...parse(tokens));
  } catch (error) {
    if (error instanceof LineError) return error.message;
    throw error;
  }
}

const lines = readFileSync(0, "utf8").split("\n").slice(0, -1);
const split = lines.indexOf(".");
for (const line of lines.slice(0, split)) {
  const [role, operator, first, last = first] = line.split(" ");
  if (!roles.has(operator)) roles.set(operator, new Map());
  roles.get(operator)!.set(role, [Number(first), Number(last)]);
}
console.log(lines.slice(split + 1).map(minify).join("\n"));
