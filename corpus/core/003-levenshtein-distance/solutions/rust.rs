use std::io;

fn edit_distance(a: &str, b: &str) -> usize {
    // row[j] is the distance from the part of a read so far to the first j bytes of b.
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for x in a.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, y) in b.bytes().enumerate() {
            let replace = diagonal + usize::from(x != y);
            diagonal = row[j + 1];
            row[j + 1] = replace.min(row[j + 1] + 1).min(row[j] + 1);
        }
    }
    row[b.len()]
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut lines = input.lines();
    let a = lines.next().unwrap_or_default();
    let b = lines.next().unwrap_or_default();
    println!("{}", edit_distance(a, b));
    Ok(())
}
