use std::io;

fn parse_u32(line: &str) -> Option<u32> {
    // str::parse would accept a leading plus sign.
    if line.starts_with('+') {
        return None;
    }
    line.trim_end().parse().ok()
}

fn add(input: &str) -> Option<u32> {
    let mut lines = input.lines();
    let a = parse_u32(lines.next()?)?;
    let b = parse_u32(lines.next()?)?;
    a.checked_add(b)
}

fn main() -> io::Result<()> {
    match add(&io::read_to_string(io::stdin())?) {
        Some(sum) => println!("{sum}"),
        None => println!("error"),
    }
    Ok(())
}
