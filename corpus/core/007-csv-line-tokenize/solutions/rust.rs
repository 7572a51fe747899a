use std::{io, mem};

fn split_fields(record: &str) -> Vec<String> {
    let mut fields = Vec::new();
    let mut field = String::new();
    let mut quoted = false;
    let mut previous = None;
    for character in record.chars() {
        match character {
            '"' => {
                // A quote that reopens what the previous character closed is half of a doubled quote.
                if !quoted && previous == Some('"') {
                    field.push(character);
                }
                quoted = !quoted;
            }
            ',' if !quoted => fields.push(mem::take(&mut field)),
            _ => field.push(character),
        }
        previous = Some(character);
    }
    fields.push(field);
    fields
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let record = input.trim_end_matches('\n');
    if !record.is_empty() {
        println!("{}", split_fields(record).join("\n"));
    }
    Ok(())
}
