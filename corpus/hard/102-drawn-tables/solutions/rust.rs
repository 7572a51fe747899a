// A position is row * STRIDE + column, so numeric order is reading order.
const STRIDE: usize = 82;
const SIZE: usize = 32 * STRIDE;
const FAR: isize = 10000;

type Fault = (&'static str, usize);
/// The second line comes at least this far after the first.
type Rule = (usize, usize, isize);

/// Inclusive. A cell's rectangle is that of its outline.
#[derive(Clone, Copy)]
struct Rect {
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
}

impl Rect {
    fn point(p: usize) -> Rect {
        Rect {
            top: p / STRIDE,
            bottom: p / STRIDE,
            left: p % STRIDE,
            right: p % STRIDE,
        }
    }

    fn bounding(positions: &[usize]) -> Rect {
        positions
            .iter()
            .map(|&p| Rect::point(p))
            .reduce(Rect::join)
            .unwrap()
    }

    fn grown(self) -> Rect {
        Rect {
            top: self.top - 1,
            bottom: self.bottom + 1,
            left: self.left - 1,
            right: self.right + 1,
        }
    }

    fn join(self, other: Rect) -> Rect {
        Rect {
            top: self.top.min(other.top),
            bottom: self.bottom.max(other.bottom),
            left: self.left.min(other.left),
            right: self.right.max(other.right),
        }
    }

    fn overlaps(self, other: Rect) -> bool {
        self.top < other.bottom
            && other.top < self.bottom
            && self.left < other.right
            && other.left < self.right
    }

    fn surrounds(self, p: usize) -> bool {
        self.overlaps(Rect::point(p))
    }

    fn positions(self) -> impl Iterator<Item = usize> {
        (self.top..=self.bottom).flat_map(move |y| y * STRIDE + self.left..=y * STRIDE + self.right)
    }
}

struct Text<'a> {
    start: usize,
    rows: Vec<&'a [u8]>,
    cell: Rect,
    block: Rect,
    /// The length of the head, if the text is a number.
    head: Option<usize>,
}

type Panel<'a> = (Rect, Option<Text<'a>>);

fn reject(kind: &'static str, positions: impl Iterator<Item = usize>) -> Result<(), Fault> {
    positions.min().map_or(Ok(()), |p| Err((kind, p)))
}

/// Marks and returns the unmarked positions that can be reached from `start`.
fn flood(
    start: usize,
    marked: &mut [bool],
    neighbours: impl Fn(usize) -> Vec<usize>,
) -> Vec<usize> {
    let (mut found, mut todo) = (Vec::new(), vec![start]);
    while let Some(p) = todo.pop() {
        if !std::mem::replace(&mut marked[p], true) {
            found.push(p);
            todo.extend(neighbours(p));
        }
    }
    found
}

/// `network` is the grid with whatever is not a member blanked.
fn links(network: &[u8], p: usize) -> Vec<usize> {
    [
        (p - 1, b'-'),
        (p + 1, b'-'),
        (p - STRIDE, b'|'),
        (p + STRIDE, b'|'),
    ]
    .into_iter()
    .filter(|&(q, bar)| {
        [network[p], network[q]]
            .iter()
            .all(|&c| c == bar || c == b'+')
    })
    .map(|(q, _)| q)
    .collect()
}

fn find_cells(grid: &[u8]) -> Result<Vec<Rect>, Fault> {
    let ink = (0..SIZE).filter(|&p| grid[p] != b' ');
    let mut network = grid.to_vec();
    let mut todo: Vec<usize> = ink.clone().collect();
    while let Some(p) = todo.pop() {
        let linked = links(&network, p);
        if linked.len() < 2 {
            network[p] = b' ';
            todo.extend(linked);
        }
    }
    let first = network
        .iter()
        .position(|&c| c != b' ')
        .ok_or(("empty", STRIDE + 1))?;
    let mut wall = vec![false; SIZE];
    let frame = Rect::bounding(&flood(first, &mut wall, |p| links(&network, p)));
    reject(
        "frame",
        frame
            .positions()
            .filter(|&p| !wall[p] && !frame.surrounds(p)),
    )?;
    reject("stray", ink.filter(|&p| !frame.grown().surrounds(p)))?;
    let square = [0, 1, STRIDE, STRIDE + 1];
    reject(
        "thick",
        frame
            .positions()
            .filter(|p| square.iter().all(|step| wall[p + step])),
    )?;
    let (mut cells, mut seen) = (Vec::new(), wall.clone());
    for p in frame.positions() {
        if !seen[p] {
            let inside = flood(p, &mut seen, |q| {
                Rect::point(q).grown().positions().collect()
            });
            cells.push(Rect::bounding(&inside).grown());
        }
    }
    reject(
        "shape",
        (0..SIZE).filter(|&p| wall[p] && cells.iter().any(|cell| cell.surrounds(p))),
    )?;
    Ok(cells)
}

fn number_head(row: &[u8]) -> Option<usize> {
    let unsigned = row.strip_prefix(b"-").unwrap_or(row);
    let mut parts = unsigned.splitn(2, |&c| c == b'.');
    parts
        .all(|part| !part.is_empty() && part.iter().all(u8::is_ascii_digit))
        .then(|| row.iter().take_while(|&&c| c != b'.').count())
}

fn read_text<'a>(grid: &'a [u8], cell: Rect, marks: &[usize]) -> Text<'a> {
    let block = Rect::bounding(marks);
    let rows: Vec<_> = (block.top..=block.bottom)
        .map(|y| &grid[y * STRIDE..][block.left..=block.right])
        .collect();
    let head = number_head(rows[0]).filter(|_| rows.len() == 1);
    Text {
        start: marks[0],
        rows,
        cell,
        block,
        head,
    }
}

fn find_panels<'a>(grid: &'a [u8], cells: &[Rect]) -> Result<Vec<Panel<'a>>, Fault> {
    let (mut panels, mut texts, mut lost) = (Vec::<Panel>::new(), Vec::new(), Vec::new());
    for &cell in cells {
        let marks: Vec<_> = cell
            .positions()
            .filter(|&p| cell.surrounds(p) && grid[p] != b' ')
            .collect();
        // A marker reaches just over its wall, and so overlaps the cells that it points at.
        let mut reach = cell;
        match marks[..] {
            [] => {}
            [p] if grid[p] == b'<' => reach.left -= 1,
            [p] if grid[p] == b'^' => reach.top -= 1,
            _ => texts.push(read_text(grid, cell, &marks)),
        }
        if reach.top < cells[0].top || reach.left < cells[0].left {
            lost.push(marks[0]);
        }
        while let Some(index) = panels.iter().position(|panel| panel.0.overlaps(reach)) {
            reach = reach.join(panels.swap_remove(index).0);
        }
        panels.push((reach, None));
    }
    reject("edge", lost.into_iter())?;
    texts.sort_by_key(|text| text.start);
    for text in texts {
        let home = panels
            .iter_mut()
            .find(|panel| panel.0.surrounds(text.start))
            .unwrap();
        if home.1.is_some() {
            return Err(("clash", text.start));
        }
        home.1 = Some(text);
    }
    Ok(panels)
}

/// The first places at which each line b is at least `least[a][b]` beyond each line a.
fn earliest(least: &[Vec<isize>]) -> Vec<isize> {
    let mut place = vec![0; least.len()];
    loop {
        let before = place.clone();
        for (a, row) in least.iter().enumerate() {
            for (b, distance) in row.iter().enumerate() {
                place[b] = place[b].max(place[a] + distance);
            }
        }
        if place == before {
            return place;
        }
    }
}

/// Minimises the total by which neighbours are more than `most` apart, and tightens `least` so
/// that it allows just the placings that do. The dual of this problem is a circulation.
fn level(least: &mut [Vec<isize>], place: &mut [isize], most: isize) {
    let count = place.len();
    let mut flow = vec![vec![0; count]; count];
    let slope = |place: &[isize], a: usize, b: usize| {
        isize::from(a == b + 1 && place[a] - place[b] >= most)
            - isize::from(b == a + 1 && place[b] - place[a] > most)
    };
    for i in 0..count - 1 {
        while flow[i][i + 1] > slope(place, i, i + 1) && place[i + 1] - place[i] > least[i][i + 1] {
            let (mut todo, mut parent) = (vec![i], vec![None; count]);
            parent[i] = Some(i + 1);
            while let Some(a) = todo.pop() {
                for b in 0..count {
                    let tight = place[b] - place[a] == least[a][b];
                    if parent[b].is_none() && (tight || flow[a][b] < slope(place, a, b)) {
                        parent[b] = Some(a);
                        todo.push(b);
                    }
                }
            }
            if parent[i + 1].is_none() {
                for a in 0..count {
                    place[a] += isize::from(parent[a].is_some());
                }
                continue;
            }
            let mut b = i;
            while let Some(a) = parent[b].take() {
                flow[a][b] += 1;
                flow[b][a] -= 1;
                b = a;
            }
        }
    }
    for (a, row) in least.iter_mut().enumerate() {
        for (b, bound) in row.iter_mut().enumerate() {
            let (distance, limit) = (place[b] - place[a], if a < b { most } else { -most });
            if flow[a][b] < slope(place, a, b) {
                *bound = distance;
            } else if a.abs_diff(b) == 1 && distance > limit {
                *bound = limit.max(*bound);
            }
        }
    }
}

/// The new place of each line, by its old place.
fn place_lines(needs: &[Rule]) -> Vec<usize> {
    let mut lines: Vec<usize> = needs.iter().flat_map(|&(a, b, _)| [a, b]).collect();
    lines.sort();
    lines.dedup();
    let last = lines.len() - 1;
    let mut least = vec![vec![-FAR; last + 1]; last + 1];
    for i in 0..last {
        least[i][i + 1] = 2;
    }
    for &(from, to, distance) in needs {
        let [a, b] = [from, to].map(|line| lines.binary_search(&line).unwrap());
        least[a][b] = least[a][b].max(distance);
    }
    let mut place = earliest(&least);
    least[last][0] = -place[last];
    for most in (2..=place[last]).rev() {
        level(&mut least, &mut place, most);
    }
    let mut result = vec![0; lines[last] + 1];
    for (&line, at) in lines.iter().zip(earliest(&least)) {
        result[line] = at as usize;
    }
    result
}

fn shift(before: usize, after: usize, spare: usize) -> usize {
    match before.cmp(&after) {
        std::cmp::Ordering::Less => 0,
        std::cmp::Ordering::Equal => spare / 2,
        std::cmp::Ordering::Greater => spare,
    }
}

/// The longest head and the longest tail in a number's stack.
fn stack(panels: &[Panel], own: &Rect) -> (usize, usize) {
    panels
        .iter()
        .filter(|(rect, _)| (rect.left, rect.right) == (own.left, own.right))
        .filter_map(|(_, text)| text.as_ref())
        .filter_map(|text| text.head.map(|head| (head, text.rows[0].len() - head)))
        .fold((0, 0), |most, (head, tail)| {
            (most.0.max(head), most.1.max(tail))
        })
}

fn draw(panels: &[Panel]) -> String {
    let (mut heights, mut widths) = (Vec::new(), Vec::new());
    for (rect, text) in panels {
        let (height, width) = match text {
            None => (0, 0),
            Some(Text {
                head: None, rows, ..
            }) => (rows.len() + 1, rows[0].len() + 3),
            Some(_) => {
                let (head, tail) = stack(panels, rect);
                (2, head + tail + 3)
            }
        };
        heights.push((rect.top, rect.bottom, height as isize));
        widths.push((rect.left, rect.right, width as isize));
    }
    let (down, across) = (place_lines(&heights), place_lines(&widths));
    let mut canvas = vec![vec![b' '; across[across.len() - 1] + 1]; down[down.len() - 1] + 1];
    for (rect, text) in panels {
        let (top, bottom) = (down[rect.top], down[rect.bottom]);
        let (left, right) = (across[rect.left], across[rect.right]);
        for y in top..=bottom {
            let pair = if y == top || y == bottom {
                b"-+"
            } else {
                b" |"
            };
            for x in left..=right {
                if canvas[y][x] != b'+' {
                    canvas[y][x] = pair[usize::from(x == left || x == right)];
                }
            }
        }
        let Some(Text {
            rows,
            cell,
            block,
            head,
            ..
        }) = text
        else {
            continue;
        };
        let spare = bottom - top - 1 - rows.len();
        let y = top + 1 + shift(block.top - cell.top, cell.bottom - block.bottom, spare);
        let spare = right - left - 3 - rows[0].len();
        let x = match head {
            Some(head) => right - 1 - stack(panels, rect).1 - head,
            None => left + 2 + shift(block.left - cell.left, cell.right - block.right, spare),
        };
        for (offset, row) in rows.iter().enumerate() {
            canvas[y + offset][x..x + row.len()].copy_from_slice(row);
        }
    }
    String::from_utf8(canvas.join(&b'\n')).unwrap()
}

fn reformat(rows: &[&str]) -> Result<String, Fault> {
    let mut grid = vec![b' '; SIZE];
    for (y, row) in rows.iter().enumerate() {
        grid[(y + 1) * STRIDE + 1..][..row.len()].copy_from_slice(row.as_bytes());
    }
    Ok(draw(&find_panels(&grid, &find_cells(&grid)?)?))
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let lines: Vec<&str> = input.lines().collect();
    for rows in lines[..lines.len() - 1].split(|&line| line == ".") {
        match reformat(rows) {
            Ok(table) => println!("{table}\n."),
            Err((kind, p)) => println!("error {kind} {}:{}\n.", p / STRIDE, p % STRIDE),
        }
    }
}
