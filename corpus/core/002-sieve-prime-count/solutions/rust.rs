use std::error::Error;
use std::io;

fn count_primes(limit: usize) -> usize {
    let mut composite = vec![false; limit + 1];
    let mut count = 0;
    for candidate in 2..=limit {
        if composite[candidate] {
            continue;
        }
        count += 1;
        // Smaller multiples have a smaller prime factor and are already marked.
        for multiple in (candidate * candidate..=limit).step_by(candidate) {
            composite[multiple] = true;
        }
    }
    count
}

fn main() -> Result<(), Box<dyn Error>> {
    let limit = io::read_to_string(io::stdin())?.trim().parse()?;
    println!("{}", count_primes(limit));
    Ok(())
}
