use std::io;

fn is_balanced(line: &str) -> bool {
    let mut awaited = Vec::new();
    for character in line.chars() {
        match character {
            '(' => awaited.push(')'),
            '[' => awaited.push(']'),
            '{' => awaited.push('}'),
            ')' | ']' | '}' => {
                if awaited.pop() != Some(character) {
                    return false;
                }
            }
            _ => {}
        }
    }
    awaited.is_empty()
}

fn main() -> io::Result<()> {
    let line = io::read_to_string(io::stdin())?;
    println!("{}", if is_balanced(&line) { "yes" } else { "no" });
    Ok(())
}
