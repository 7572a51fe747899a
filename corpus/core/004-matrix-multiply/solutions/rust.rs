use std::error::Error;
use std::io;

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<i32> = io::read_to_string(io::stdin())?
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()?;
    let size = usize::try_from(numbers[0])?;
    let (a, b) = numbers[1..].split_at(size * size);
    for row in a.chunks(size) {
        let entries: Vec<String> = (0..size)
            .map(|j| (0..size).map(|k| row[k] * b[k * size + j]).sum::<i32>())
            .map(|entry| entry.to_string())
            .collect();
        println!("{}", entries.join(" "));
    }
    Ok(())
}
