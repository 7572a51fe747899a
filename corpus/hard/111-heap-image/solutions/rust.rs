use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io;

const TEXT: usize = 0;
const LIST: usize = 1;
const SET: usize = 2;
const SLICE: usize = 3;
const MOVED: usize = 4;
const CELL: usize = 5;
const WEAK: usize = 6;
const WATCH: usize = 7;
const TABLE: usize = 8;
const NOTHING: usize = 9;
/// Records are numbered from 1 in input order, so nil sorts first. Nil's only item is the root.
const NIL: usize = 0;

#[derive(Clone)]
struct Record {
    kind: usize,
    items: Vec<usize>,
    cut: (usize, usize),
}

struct Reader<'a> {
    data: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    fn byte(&mut self) -> usize {
        self.at += 1;
        self.data[self.at - 1].into()
    }

    fn number(&mut self) -> usize {
        let mut value = self.byte() % 128;
        while self.data[self.at - 1] >= 128 {
            value = (value + 1) * 128 + self.byte() % 128;
        }
        value
    }

    /// No record starts at address 0, so that stands for nil and for places before the image.
    fn address(&mut self) -> usize {
        let start = self.at;
        match self.number() {
            0 => 0,
            n if n % 3 == 1 => n / 3,
            n if n % 3 == 2 => self.at + n / 3,
            n => start.saturating_sub(n / 3 - 1),
        }
    }
}

/// How many items each unit of the count stands for, in the kinds that have a count.
fn items_per_count(kind: usize) -> Option<usize> {
    match kind {
        TEXT | LIST | SET => Some(1),
        TABLE => Some(2),
        _ => None,
    }
}

fn renamed(heap: &[Record], name: impl Fn(usize) -> usize) -> Vec<Record> {
    let mut out = heap.to_vec();
    for record in out.iter_mut().filter(|record| record.kind != TEXT) {
        record.items.iter_mut().for_each(|item| *item = name(*item));
    }
    out
}

fn parse(data: &[u8]) -> Vec<Record> {
    let mut reader = Reader { data, at: 0 };
    let mut heap = vec![Record {
        kind: NOTHING,
        items: vec![reader.address()],
        cut: (0, 0),
    }];
    let mut index = HashMap::new();
    while reader.at < data.len() {
        index.insert(reader.at, heap.len());
        let kind = reader.byte();
        let count = items_per_count(kind).map_or(1, |each| each * reader.number());
        let read = if kind == TEXT {
            Reader::byte
        } else {
            Reader::address
        };
        let items = (0..count).map(|_| read(&mut reader)).collect();
        let cut = if kind == SLICE {
            (reader.number(), reader.number())
        } else {
            (0, 0)
        };
        heap.push(Record { kind, items, cut });
    }
    renamed(&heap, |mut address| {
        for _ in &heap {
            let record = index.get(&address).copied().unwrap_or(NIL);
            if heap[record].kind != MOVED {
                return record;
            }
            address = heap[record].items[0];
        }
        NIL
    })
}

fn expand(heap: &mut [Record], record: usize) {
    if heap[record].kind != SLICE {
        return;
    }
    // A chain that comes back here finds an empty list.
    let source = heap[record].items.remove(0);
    heap[record].kind = LIST;
    expand(heap, source);
    if heap[source].kind <= LIST {
        let (start, length) = heap[record].cut;
        heap[record].kind = heap[source].kind;
        heap[record].items = heap[source]
            .items
            .iter()
            .copied()
            .skip(start)
            .take(length)
            .collect();
    }
}

/// Turns every reference to the first record that is equal to its target.
fn merge_equal(heap: &[Record]) -> Vec<Record> {
    let mut first = vec![NIL; heap.len()];
    loop {
        let mut rows = renamed(heap, |item| first[item]);
        let mut seen = HashMap::new();
        let mut refined: Vec<usize> = (0..heap.len()).collect();
        for (i, row) in rows.iter_mut().enumerate().filter(|(_, r)| r.kind <= SET) {
            if row.kind == SET {
                row.items.sort();
                row.items.dedup();
            }
            refined[i] = *seen.entry((row.kind, row.items.clone())).or_insert(i);
        }
        if refined == first {
            return rows;
        }
        first = refined;
    }
}

fn objects_within(heap: &[Record], thing: usize) -> BTreeSet<usize> {
    let (mut seen, mut stack) = (BTreeSet::new(), vec![thing]);
    while let Some(top) = stack.pop() {
        if seen.insert(top) && matches!(heap[top].kind, LIST | SET) {
            stack.extend(&heap[top].items);
        }
    }
    seen.retain(|&x| matches!(heap[x].kind, CELL..=TABLE));
    seen
}

fn live_entries(items: &[usize], is_present: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut last = BTreeMap::new();
    last.extend(items.chunks(2).map(|entry| (entry[0], entry[1])));
    last.retain(|&key, value| *value != NIL && is_present(key));
    last.into_iter().flat_map(|(k, v)| [k, v]).collect()
}

/// Returns the survivors and nil, after updating weaks, watches and tables.
fn collect(heap: &mut [Record]) -> BTreeSet<usize> {
    let needs: Vec<_> = (0..heap.len()).map(|x| objects_within(heap, x)).collect();
    let mut waiting: Vec<bool> = heap
        .iter()
        .map(|r| matches!(r.kind, WEAK | WATCH))
        .collect();
    let mut kept = BTreeSet::from([NIL]);
    loop {
        let mut next = kept.clone();
        for &thing in kept.iter().filter(|&&x| !waiting[x]) {
            let Record { kind, items, .. } = &heap[thing];
            match *kind {
                TEXT => {}
                TABLE => next.extend(live_entries(items, |key| needs[key].is_subset(&kept))),
                _ => next.extend(items),
            }
        }
        if next != kept {
            kept = next;
            continue;
        }
        // What is present stays present, so one verdict is final. Holding a present target from
        // then on adds no object.
        let fresh: Vec<usize> = kept.iter().copied().filter(|&x| waiting[x]).collect();
        if fresh.is_empty() {
            break;
        }
        for thing in fresh {
            waiting[thing] = false;
            let record = &mut heap[thing];
            match record.kind {
                _ if needs[record.items[0]].is_subset(&kept) => {}
                WEAK => record.items[0] = NIL,
                _ => record.kind = CELL,
            }
        }
    }
    for table in heap.iter_mut().filter(|record| record.kind == TABLE) {
        table.items = live_entries(&table.items, |key| needs[key].is_subset(&kept));
    }
    kept
}

fn encode(mut value: usize) -> Vec<u8> {
    let mut out = vec![(value % 128) as u8];
    while value >= 128 {
        value = value / 128 - 1;
        out.insert(0, (128 + value % 128) as u8);
    }
    out
}

fn reference(to: usize, start: usize, end: usize) -> Vec<u8> {
    let relative = if to >= end {
        3 * (to - end) + 2
    } else {
        3 * (start - to) + 3
    };
    encode(relative.min(3 * to + 1))
}

fn places_of(start: usize, pieces: &[Vec<u8>]) -> Vec<usize> {
    let mut places = vec![start];
    for (i, piece) in pieces.iter().enumerate() {
        places.push(places[i] + piece.len());
    }
    places
}

fn write(heap: &[Record], survivors: &BTreeSet<usize>) -> Vec<u8> {
    let mut records = vec![vec![]; heap.len()];
    let mut layouts = Vec::new();
    for &thing in survivors {
        let Record { kind, items, .. } = &heap[thing];
        let mut head = if thing == NIL { vec![] } else { encode(*kind) };
        head.extend(items_per_count(*kind).map(|each| (items.len() / each) as u8));
        let full: Vec<Vec<u8>> = items.iter().map(|&item| vec![item as u8]).collect();
        let cuts: Vec<(usize, usize)> = survivors
            .iter()
            .filter(|&&source| *kind <= LIST && heap[source].kind == *kind && source != thing)
            .filter_map(|&source| {
                let row = &heap[source].items;
                let start = (0..row.len()).find(|&i| row[i..].starts_with(items))?;
                Some((source, start))
            })
            .collect();
        records[thing].push(0);
        layouts.push((thing, head, full, cuts));
    }
    // No form shrinks when anything else grows, so growing from one byte gives the shortest image.
    // The full forms grow too, whether or not they are in use.
    let mut grown = true;
    while grown {
        grown = false;
        let starts = places_of(0, &records);
        for &mut (thing, ref head, ref mut full, ref cuts) in &mut layouts {
            let Record { kind, items, .. } = &heap[thing];
            let (at, next) = (starts[thing], starts[thing + 1]);
            let address = |target: usize, end: usize| {
                if target > thing {
                    starts[target] + end - next
                } else {
                    starts[target]
                }
            };
            let places = places_of(at + head.len(), full);
            for (i, &item) in items.iter().enumerate() {
                if *kind != TEXT && item != NIL {
                    let to = address(item, places[items.len()]);
                    full[i] = reference(to, places[i], places[i + 1]);
                    grown |= full[i].len() > places[i + 1] - places[i];
                }
            }
            // The length of a slice's reference has no effect on its value.
            let slices = cuts.iter().map(|&(source, start)| {
                let to = reference(address(source, at + 4), at + 1, at + 2);
                [encode(SLICE), to, encode(start), encode(items.len())].concat()
            });
            let forms = slices.chain([[head.clone(), full.concat()].concat()]);
            records[thing] = forms.map(|form| (form.len(), form)).min().unwrap().1;
            grown |= records[thing].len() > next - at;
        }
    }
    records.concat()
}

fn main() {
    for line in io::stdin().lines().map_while(Result::ok) {
        let data: Vec<u8> = (0..line.len())
            .step_by(2)
            .map(|i| u8::from_str_radix(&line[i..i + 2], 16).unwrap())
            .collect();
        let mut heap = parse(&data);
        for record in 0..heap.len() {
            expand(&mut heap, record);
        }
        let mut heap = merge_equal(&heap);
        let survivors = collect(&mut heap);
        let image = write(&heap, &survivors);
        let digits: String = image.iter().map(|byte| format!("{byte:02x}")).collect();
        println!("{digits}");
    }
}
