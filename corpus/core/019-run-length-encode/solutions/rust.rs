use std::io::{self, Read};

fn encode(text: &[u8]) -> String {
    text.chunk_by(|a, b| a == b)
        .map(|run| format!("{}{}", char::from(run[0]), run.len()))
        .collect()
}

fn main() -> io::Result<()> {
    // Reading lines of text would hide a final carriage return and fail on invalid UTF-8.
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let line = input.strip_suffix(b"\n").unwrap_or(&input);
    if !line.is_empty() && line.iter().all(u8::is_ascii_lowercase) {
        println!("{}", encode(line));
    } else {
        println!("error");
    }
    Ok(())
}
