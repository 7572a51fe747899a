use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{read_to_string, stdin};

struct Block<'a> {
    heading: bool,
    indent: usize,
    text: &'a str,
}

struct Line<'a> {
    words: Vec<&'a str>,
    heading: bool,
    indent: usize,
    index: usize,
    last: bool,
}

fn read_blocks<'a>(rows: impl Iterator<Item = &'a str>) -> Vec<Block<'a>> {
    let mut blocks: Vec<Block> = Vec::new();
    for row in rows {
        let heading = row.starts_with("# ");
        let indented = !heading && blocks.last().is_some_and(|block| !block.heading);
        let text = if heading { &row[2..] } else { row };
        blocks.push(Block { heading, indent: if indented { 2 } else { 0 }, text });
    }
    blocks
}

/// A block's number, and an offset in its text.
type Position = (usize, usize);

/// Faults, pages, and the end of each page. The least plan is the best.
type Plan = (usize, usize, Reverse<Vec<Position>>);

fn reading(home: usize, page: usize) -> String {
    match home.abs_diff(page) {
        0 => "here".to_string(),
        1 if home / 2 == page / 2 => "facing".to_string(),
        1 => "over".to_string(),
        _ => home.to_string(),
    }
}

struct Book<'a> {
    blocks: Vec<Block<'a>>,
    headings: Vec<Position>,
    widths: [usize; 2],
    height: usize,
}

impl Book<'_> {
    /// The words of the line that starts at a position, and where the next line starts.
    fn fill<'a>(
        &'a self,
        at: Position,
        page: usize,
        labels: &'a [String],
    ) -> (Vec<&'a str>, Position) {
        let (number, mut offset) = at;
        let block = &self.blocks[number];
        let mut room = self.widths[page % 2] - if offset == 0 { block.indent } else { 0 };
        let mut words = Vec::new();
        for written in block.text[offset..].split(' ') {
            let word = match written.strip_prefix('@') {
                Some(heading) => &labels[heading.parse::<usize>().unwrap() - 1],
                None => written,
            };
            if word.len() > room {
                if words.is_empty() {
                    return (vec![&word[..room]], (number, offset + room));
                }
                return (words, (number, offset));
            }
            words.push(word);
            room = room.saturating_sub(word.len() + 1);
            offset += written.len() + 1;
        }
        (words, (number + 1, 0))
    }

    fn print(&self, first: usize, ends: &[Position]) {
        let (mut at, mut index) = ((0, 0), 0);
        for (page, &end) in (first..).zip(ends) {
            let label = |heading| reading(first + ends.partition_point(|end| end <= heading), page);
            let labels: Vec<String> = self.headings.iter().map(label).collect();
            let (start, width) = (at, self.widths[page % 2]);
            while at < end {
                let Block { heading, indent, .. } = self.blocks[at.0];
                if at > start && heading && index == 0 {
                    println!();
                }
                let (words, next) = self.fill(at, page, &labels);
                let (indent, last) = (if index == 0 { indent } else { 0 }, next.1 == 0);
                println!("{}", render(&Line { words, heading, indent, index, last }, width));
                (at, index) = (next, if last { 0 } else { index + 1 });
            }
            println!("{}", footer(page, width));
        }
    }
}

/// Looks for plans that put just `short` headings before page 10.
struct Search<'a> {
    book: &'a Book<'a>,
    short: usize,
    known: HashMap<(Position, usize, usize, usize), Option<Plan>>,
}

impl Search<'_> {
    /// The best plan whose first page opens `headings[before..upto]`.
    /// Its neighbours open `headings[behind..before]` and `headings[upto..ahead]`.
    fn opening(
        &mut self,
        start: Position,
        page: usize,
        [behind, before, upto, ahead]: [usize; 4],
    ) -> Option<Plan> {
        let book = self.book;
        let digits = |k| if k < self.short { "9" } else { "99" }.to_string();
        let mut labels: Vec<String> = (0..book.headings.len()).map(digits).collect();
        for k in behind..ahead {
            labels[k] = reading(page + usize::from(k >= upto) - usize::from(k < before), page);
        }
        let mut plans = Vec::new();
        let (mut at, mut rows, mut begun, mut widow) = (start, 0, before, false);
        while at.0 < book.blocks.len() {
            let (heading, first_line) = (book.blocks[at.0].heading, at.1 == 0);
            rows += 1 + usize::from(rows > 0 && heading && first_line);
            begun += usize::from(heading && first_line);
            if rows > book.height || begun > upto {
                break;
            }
            let (_, end) = book.fill(at, page, &labels);
            let fault = if heading {
                end.0 < book.blocks.len()
            } else {
                widow |= at == start && !first_line && end.1 == 0;
                end.1 > 0 && (first_line || at == start)
            };
            if begun == upto {
                let rest = self.best(end, page + 1, before, ahead);
                if let Some((faults, pages, Reverse(mut ends))) = rest {
                    ends.insert(0, end);
                    let own = usize::from(widow) + usize::from(fault);
                    plans.push((faults + own, pages + 1, Reverse(ends)));
                }
            }
            at = end;
        }
        plans.into_iter().min()
    }

    fn best(&mut self, start: Position, page: usize, behind: usize, upto: usize) -> Option<Plan> {
        if start.0 == self.book.blocks.len() {
            return Some(Plan::default());
        }
        let before = self.book.headings.partition_point(|&heading| heading < start);
        if page >= 10 && before < self.short || page < 10 && upto > self.short {
            return None;
        }
        // From page 10 on, only a page's parity matters.
        let key = (start, page.min(10 + page % 2), behind, upto);
        if !self.known.contains_key(&key) {
            let plan = (upto..=self.book.headings.len())
                .filter_map(|ahead| self.opening(start, page, [behind, before, upto, ahead]))
                .min();
            self.known.insert(key, plan);
        }
        self.known[&key].clone()
    }
}

fn render(line: &Line, width: usize) -> String {
    let plain = line.words.join(" ");
    let (spare, gaps) = (width - line.indent - plain.len(), line.words.len() - 1);
    if line.heading {
        return " ".repeat(spare / 2) + &plain;
    }
    if line.last || gaps == 0 {
        return " ".repeat(line.indent) + &plain;
    }
    let mut text = " ".repeat(line.indent) + line.words[0];
    for (gap, word) in line.words[1..].iter().enumerate() {
        let turn = if line.index % 2 == 0 { gap } else { gaps - 1 - gap };
        text += &" ".repeat(1 + spare / gaps + usize::from(turn < spare % gaps));
        text += word;
    }
    text
}

fn footer(page: usize, width: usize) -> String {
    match page % 2 {
        1 => format!("{page:->width$}"),
        _ => format!("{page:-<width$}"),
    }
}

fn main() {
    let input = read_to_string(stdin()).unwrap();
    let mut rows = input.lines();
    let head: Vec<usize> = rows.next().unwrap().split(' ').map(|n| n.parse().unwrap()).collect();
    let (widths, height, first) = ([*head.get(3).unwrap_or(&head[0]), head[0]], head[1], head[2]);
    let blocks = read_blocks(rows);
    let headings = (0..blocks.len()).filter(|&i| blocks[i].heading).map(|i| (i, 0)).collect();
    let book = Book { blocks, headings, widths, height };
    let search = |short| {
        let mut search = Search { book: &book, short, known: HashMap::new() };
        (0..=book.headings.len()).filter_map(|upto| search.best((0, 0), first, 0, upto)).min()
    };
    let (_, _, Reverse(ends)) = (0..=book.headings.len()).filter_map(search).min().unwrap();
    book.print(first, &ends);
}
