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

/// The words of a block, cut so that each fits on a line.
fn pieces<'a>(block: &Block<'a>, width: usize) -> Vec<&'a str> {
    let mut result = Vec::new();
    let mut room = width - block.indent;
    for mut word in block.text.split(' ') {
        while !word.is_empty() {
            let (piece, rest) = word.split_at(room.min(word.len()));
            result.push(piece);
            (word, room) = (rest, width);
        }
    }
    result
}

fn wrap<'a>(block: &Block<'a>, width: usize) -> Vec<Line<'a>> {
    let Block { heading, indent, .. } = *block;
    let mut lines = vec![Line { words: Vec::new(), heading, indent, index: 0, last: false }];
    let mut column = indent;
    for word in pieces(block, width) {
        if column + word.len() > width {
            let index = lines.len();
            lines.push(Line { words: Vec::new(), heading, indent: 0, index, last: false });
            column = 0;
        }
        lines.last_mut().unwrap().words.push(word);
        column += word.len() + 1;
    }
    lines.last_mut().unwrap().last = true;
    lines
}

/// The faults that come of ending a page from `lines[start]` before `lines[end]`.
fn break_faults(lines: &[Line], start: usize, end: usize) -> usize {
    let line = &lines[end - 1];
    match lines.get(end) {
        Some(_) if line.heading => 1,
        Some(next) if !line.last => {
            usize::from(line.index == 0 || end == start + 1) + usize::from(next.last)
        }
        _ => 0,
    }
}

/// For each line, where the page that starts with it should end.
fn paginate(lines: &[Line], height: usize) -> Vec<usize> {
    let mut costs = vec![(0, 0); lines.len() + 1];
    let mut ends = vec![0; lines.len()];
    for start in (0..lines.len()).rev() {
        let mut rows = 0;
        for end in start + 1..=lines.len() {
            let line = &lines[end - 1];
            rows += 1 + usize::from(rows > 0 && line.heading && line.index == 0);
            if rows > height {
                break;
            }
            let (faults, pages) = costs[end];
            let cost = (faults + break_faults(lines, start, end), pages + 1);
            if ends[start] == 0 || cost <= costs[start] {
                (costs[start], ends[start]) = (cost, end);
            }
        }
    }
    ends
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
    let (width, height, mut page) = (head[0], head[1], head[2]);
    let lines: Vec<Line> = read_blocks(rows).iter().flat_map(|block| wrap(block, width)).collect();
    let ends = paginate(&lines, height);
    let mut start = 0;
    while start < lines.len() {
        for (i, line) in lines[start..ends[start]].iter().enumerate() {
            if i > 0 && line.heading && line.index == 0 {
                println!();
            }
            println!("{}", render(line, width));
        }
        println!("{}", footer(page, width));
        (start, page) = (ends[start], page + 1);
    }
}
