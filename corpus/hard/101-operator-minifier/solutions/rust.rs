//! Spell each subtree from right to left, once for each context that it can stand in.
use std::collections::{BTreeMap, HashMap};

// How a text starts: with a parenthesis (or it is empty), with one token, or with two or more
// that have nothing between them. An operator has three characters at most, so no more can matter.
const PAREN: usize = 0;
const ONE: usize = 1;
const TWO: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Name,
    Open,
    Close,
    Prefix,
    Infix,
    Postfix,
}
use Role::*;

type LineError = (&'static str, usize);
/// How deep parentheses may go, if there is a limit.
type Depth = Option<u8>;
type Spellings = BTreeMap<usize, String>;

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    column: usize,
    role: Role,
    left: u8,
    right: u8,
}

#[derive(Default)]
struct Table<'a>(HashMap<&'a str, HashMap<Role, (u8, u8)>>);

impl Table<'_> {
    fn powers(&self, text: &str, role: Role) -> Option<(u8, u8)> {
        self.0.get(text)?.get(&role).copied()
    }

    fn has(&self, text: &str, role: Role) -> bool {
        self.powers(text, role).is_some()
    }

    fn first_token<'t>(&self, text: &'t str) -> Option<&'t str> {
        match text.bytes().take_while(u8::is_ascii_lowercase).count() {
            0 if text.starts_with(['(', ')']) => Some(&text[..1]),
            0 => (1..=3)
                .rev()
                .filter_map(|n| text.get(..n))
                .find(|op| self.0.contains_key(op)),
            letters => Some(&text[..letters]),
        }
    }

    fn operand_role(&self, text: &str) -> Option<Role> {
        match text {
            "(" => Some(Open),
            ")" => None,
            _ if self.0.contains_key(text) => self.has(text, Prefix).then_some(Prefix),
            _ => Some(Name),
        }
    }

    fn tokens<'t>(&self, line: &'t str) -> Result<Vec<Token<'t>>, LineError> {
        let mut pieces = Vec::new();
        let mut rest = line.trim_start();
        while !rest.is_empty() {
            let column = line.len() - rest.len() + 1;
            let text = self.first_token(rest).ok_or(("token", column))?;
            pieces.push((text, column));
            rest = rest[text.len()..].trim_start();
        }
        let (mut tokens, mut operand, mut depth) = (Vec::new(), true, 0);
        for (index, &(text, column)) in pieces.iter().enumerate() {
            let next = pieces
                .get(index + 1)
                .and_then(|next| self.operand_role(next.0));
            let role = if operand {
                self.operand_role(text)
            } else if text == ")" {
                (depth > 0).then_some(Close)
            } else if self.has(text, Infix) && (next.is_some() || !self.has(text, Postfix)) {
                Some(Infix)
            } else {
                self.has(text, Postfix).then_some(Postfix)
            };
            let role = role.ok_or(("syntax", column))?;
            depth += i32::from(role == Open) - i32::from(role == Close);
            operand = matches!(role, Open | Prefix | Infix);
            let (left, right) = self.powers(text, role).unwrap_or_default();
            tokens.push(Token {
                text,
                column,
                role,
                left,
                right,
            });
        }
        if operand || depth > 0 {
            return Err(("syntax", line.trim_end().len() + 1));
        }
        Ok(tokens)
    }
}

struct Node<'a> {
    token: Token<'a>,
    left: Option<usize>,
    right: Option<usize>,
}

struct Minifier<'a> {
    table: &'a Table<'a>,
    pending: &'a [Token<'a>],
    /// In the order of their tokens.
    nodes: Vec<Node<'a>>,
    known: HashMap<(usize, u8, u8, usize, Depth), Spellings>,
}

fn rank(text: &str) -> (usize, usize, &str) {
    (text.len(), text.matches(' ').count(), text)
}

fn offer(best: &mut Spellings, start: usize, text: String) {
    if best.get(&start).is_none_or(|old| rank(&text) < rank(old)) {
        best.insert(start, text);
    }
}

impl<'a> Minifier<'a> {
    fn take(&mut self) -> Token<'a> {
        let token = self.pending[0];
        self.pending = &self.pending[1..];
        token
    }

    fn node(&mut self, left: Option<usize>) -> Result<usize, LineError> {
        let (token, index) = (self.take(), self.nodes.len());
        self.nodes.push(Node {
            token,
            left,
            right: None,
        });
        if matches!(token.role, Prefix | Infix) {
            self.nodes[index].right = Some(self.expression(token.right)?);
        }
        Ok(index)
    }

    fn expression(&mut self, power: u8) -> Result<usize, LineError> {
        let mut tree = if self.pending[0].role == Open {
            self.take();
            let inner = self.expression(0)?;
            self.take();
            inner
        } else {
            self.node(None)?
        };
        while let Some(next) = self
            .pending
            .first()
            .filter(|t| t.role != Close && t.left >= power)
        {
            if next.left == power {
                return Err(("clash", next.column));
            }
            tree = self.node(Some(tree))?;
        }
        Ok(tree)
    }

    fn spell_token(&self, index: usize, follow: usize) -> Spellings {
        let Token { text, role, .. } = self.nodes[index].token;
        if follow == PAREN {
            return Spellings::from([(ONE, text.to_string())]);
        }
        let operand_next = self
            .table
            .operand_role(self.nodes[index + 1].token.text)
            .is_some();
        if role == Postfix && self.table.has(text, Infix) && operand_next {
            return Spellings::new();
        }
        let mut ways = Spellings::from([(ONE, format!("{text} "))]);
        let run: String = self.nodes[index..=index + follow]
            .iter()
            .map(|n| n.token.text)
            .collect();
        if self.table.first_token(&run) == Some(text) {
            ways.insert(TWO, text.to_string());
        }
        ways
    }

    /// The best texts between operators of powers `before` and `after`, by how they start.
    fn spell(
        &mut self,
        tree: Option<usize>,
        before: u8,
        after: u8,
        follow: usize,
        depth: Depth,
    ) -> Spellings {
        let Some(index) = tree else {
            return Spellings::from([(follow, String::new())]);
        };
        if let Some(best) = self.known.get(&(index, before, after, follow, depth)) {
            return best.clone();
        }
        let Node { token, left, right } = self.nodes[index];
        let mut best = Spellings::new();
        if (left.is_none() || token.left > before) && (right.is_none() || token.right > after) {
            for (tail_start, tail) in self.spell(right, token.right, after, follow, depth) {
                for (start, middle) in self.spell_token(index, tail_start) {
                    for (head_start, head) in self.spell(left, before, token.left, start, depth) {
                        offer(&mut best, head_start, head + &middle + &tail);
                    }
                }
            }
        }
        if depth != Some(0) && (before, after, follow) != (0, 0, PAREN) {
            if let Some(inner) = self.alone(index, depth.map(|limit| limit - 1)) {
                offer(&mut best, PAREN, format!("({inner})"));
            }
        }
        self.known
            .insert((index, before, after, follow, depth), best.clone());
        best
    }

    fn alone(&mut self, index: usize, depth: Depth) -> Option<String> {
        let texts = self.spell(Some(index), 0, 0, PAREN, depth).into_values();
        texts.min_by(|a, b| rank(a).cmp(&rank(b)))
    }
}

fn minify(table: &Table, line: &str) -> Result<String, LineError> {
    let pending = &table.tokens(line)?;
    let mut minifier = Minifier {
        table,
        pending,
        nodes: Vec::new(),
        known: HashMap::new(),
    };
    let root = minifier.expression(0)?;
    // A part may go as deep as the deepest other part, so depth is a limit for the whole line.
    let goal = minifier.alone(root, None).unwrap();
    let text = (0..)
        .filter_map(|depth| minifier.alone(root, Some(depth)))
        .find(|text| text.len() == goal.len() && rank(text).1 == rank(&goal).1);
    Ok(text.unwrap())
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut lines = input.lines();
    let mut table = Table::default();
    for line in lines.by_ref().take_while(|&line| line != ".") {
        let words: Vec<&str> = line.split(' ').collect();
        let role = match words[0] {
            "prefix" => Prefix,
            "infix" => Infix,
            _ => Postfix,
        };
        let powers = (
            words[2].parse().unwrap(),
            words[words.len() - 1].parse().unwrap(),
        );
        table.0.entry(words[1]).or_default().insert(role, powers);
    }
    for line in lines {
        match minify(&table, line) {
            Ok(text) => println!("{text}"),
            Err((kind, column)) => println!("error {kind} {column}"),
        }
    }
}
