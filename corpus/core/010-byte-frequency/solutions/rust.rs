use std::io::{self, Read};

fn main() -> io::Result<()> {
    let mut data = Vec::new();
    io::stdin().read_to_end(&mut data)?;
    let mut counts = [0u32; 256];
    for byte in data {
        counts[usize::from(byte)] += 1;
    }
    for (value, &count) in counts.iter().enumerate() {
        if count > 0 {
            println!("{value} {count}");
        }
    }
    Ok(())
}
