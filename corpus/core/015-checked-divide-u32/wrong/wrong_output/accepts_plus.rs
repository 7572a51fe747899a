// Leaves validation to str::parse, which accepts a leading plus sign.
fn divide(input: &str) -> Option<u32> {
    let mut numbers = input.lines().map(|line| line.trim_end().parse::<u32>());
    let a = numbers.next()?.ok()?;
    a.checked_div(numbers.next()?.ok()?)
}

fn main() {
    match divide(&std::io::read_to_string(std::io::stdin()).unwrap()) {
        Some(quotient) => println!("{quotient}"),
        None => println!("error"),
    }
}
