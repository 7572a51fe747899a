use std::io::{self, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut data = Vec::new();
    io::stdin().read_to_end(&mut data)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for run in data.chunk_by(|a, b| a == b) {
        writeln!(out, "{} {}", run.len(), run[0])?;
    }
    out.flush()
}
