use std::io;

fn parse_u32(line: &str) -> Option<u32> {
    // str::parse would accept a leading plus sign.
    if line.starts_with('+') {
        return None;
    }
    line.trim_end().parse().ok()
}

fn sum_list(input: &str) -> Option<u32> {
    let mut lines = input.lines();
    let count = parse_u32(lines.next()?).filter(|&count| count <= 1000)?;
    (0..count).try_fold(0u32, |total, _| {
        total.checked_add(parse_u32(lines.next()?)?)
    })
}

fn main() -> io::Result<()> {
    match sum_list(&io::read_to_string(io::stdin())?) {
        Some(total) => println!("{total}"),
        None => println!("error"),
    }
    Ok(())
}
