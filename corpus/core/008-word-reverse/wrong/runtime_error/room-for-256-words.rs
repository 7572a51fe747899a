// Keeps the words in an array of 256, but a line can hold 500.
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let mut words = [""; 256];
    let mut count = 0;
    for word in line.split_whitespace() {
        words[count] = word;
        count += 1;
    }
    if count > 0 {
        words[..count].reverse();
        println!("{}", words[..count].join(" "));
    }
}
