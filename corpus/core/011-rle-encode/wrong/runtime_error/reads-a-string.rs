// Reads into a String, which rejects input that is not UTF-8.
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    for run in text.as_bytes().chunk_by(|a, b| a == b) {
        println!("{} {}", run.len(), run[0]);
    }
}
