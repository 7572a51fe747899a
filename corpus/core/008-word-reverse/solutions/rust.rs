use std::io;

fn main() -> io::Result<()> {
    let line = io::read_to_string(io::stdin())?;
    let words: Vec<&str> = line.split_ascii_whitespace().rev().collect();
    if !words.is_empty() {
        println!("{}", words.join(" "));
    }
    Ok(())
}
