use std::io::{self, Read};

fn parse_shift(line: &str) -> Option<u8> {
    let digits = line.trim_end_matches([' ', '\t']);
    // str::parse would accept a leading plus sign.
    if digits.starts_with('+') {
        return None;
    }
    digits.parse().ok().filter(|&shift| shift <= 25)
}

fn encrypt(input: &str) -> Option<String> {
    let mut lines = input.split('\n');
    let shift = parse_shift(lines.next()?)?;
    let text = lines.next()?;
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return None;
    }
    let rotate = |letter: u8| char::from(b'a' + (letter - b'a' + shift) % 26);
    Some(text.bytes().map(rotate).collect())
}

fn main() -> io::Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    // Invalid UTF-8 becomes U+FFFD, which is neither a digit nor a letter from a to z.
    match encrypt(&String::from_utf8_lossy(&input)) {
        Some(encrypted) => println!("{encrypted}"),
        None => println!("error"),
    }
    Ok(())
}
