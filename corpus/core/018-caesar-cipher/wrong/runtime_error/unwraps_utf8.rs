// Unwraps read_to_string, which fails on invalid UTF-8.
fn encrypt(input: &str) -> Option<String> {
    let mut lines = input.split('\n');
    let digits = lines.next()?.trim_end();
    let shift: u8 = digits.parse().ok()?;
    let text = lines.next()?;
    let valid = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_lowercase());
    if !valid || shift > 25 || digits.starts_with('+') {
        return None;
    }
    let rotate = |letter: u8| char::from(b'a' + (letter - b'a' + shift) % 26);
    Some(text.bytes().map(rotate).collect())
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", encrypt(&input).unwrap_or("error".into()));
}
