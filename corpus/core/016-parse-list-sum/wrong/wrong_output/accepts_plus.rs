// Leaves validation to str::parse, which accepts a leading plus sign.
fn sum_list(input: &str) -> Option<u32> {
    let mut numbers = input.lines().map(|line| line.trim_end().parse::<u32>());
    let count = numbers.next()?.ok().filter(|&count| count <= 1000)?;
    (0..count).try_fold(0u32, |total, _| total.checked_add(numbers.next()?.ok()?))
}

fn main() {
    match sum_list(&std::io::read_to_string(std::io::stdin()).unwrap()) {
        Some(total) => println!("{total}"),
        None => println!("error"),
    }
}
