use std::io;

fn parse_u32(line: &str) -> Option<u32> {
    // str::parse would accept a leading plus sign.
    if line.starts_with('+') {
        return None;
    }
    line.trim_end().parse().ok()
}

fn divide(input: &str) -> Option<u32> {
    let mut lines = input.lines();
    let dividend = parse_u32(lines.next()?)?;
    let divisor = parse_u32(lines.next()?)?;
    dividend.checked_div(divisor)
}

fn main() -> io::Result<()> {
    match divide(&io::read_to_string(io::stdin())?) {
        Some(quotient) => println!("{quotient}"),
        None => println!("error"),
    }
    Ok(())
}
