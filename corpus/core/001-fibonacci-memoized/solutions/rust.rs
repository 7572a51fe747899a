use std::error::Error;
use std::io;

fn fibonacci(n: usize, cache: &mut [Option<u64>]) -> u64 {
    if n < 2 {
        return n as u64;
    }
    if let Some(term) = cache[n] {
        return term;
    }
    let term = fibonacci(n - 1, cache) + fibonacci(n - 2, cache);
    cache[n] = Some(term);
    term
}

fn main() -> Result<(), Box<dyn Error>> {
    let n: usize = io::read_to_string(io::stdin())?.trim().parse()?;
    println!("{}", fibonacci(n, &mut vec![None; n + 1]));
    Ok(())
}
