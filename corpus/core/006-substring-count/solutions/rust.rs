use std::io;

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut lines = input.lines();
    let pattern = lines.next().unwrap_or_default();
    let text = lines.next().unwrap_or_default();
    // str::matches scans from the left and never overlaps its matches.
    println!("{}", text.matches(pattern).count());
    Ok(())
}
