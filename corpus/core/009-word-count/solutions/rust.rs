use std::io::{self, Read};

// u8::is_ascii_whitespace would also accept a form feed.
fn is_separator(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r')
}

fn main() -> io::Result<()> {
    let mut data = Vec::new();
    io::stdin().read_to_end(&mut data)?;
    let words = data.split(is_separator).filter(|piece| !piece.is_empty());
    println!("{}", words.count());
    Ok(())
}
