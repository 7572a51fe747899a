// Uses is_ascii_whitespace, which includes the form feed.
use std::io::Read;

fn main() {
    let mut data = Vec::new();
    std::io::stdin().read_to_end(&mut data).unwrap();
    let words = data.split(u8::is_ascii_whitespace);
    println!("{}", words.filter(|word| !word.is_empty()).count());
}
