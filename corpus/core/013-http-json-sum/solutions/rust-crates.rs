use std::io;
use std::time::Duration;

use serde_json::Value;

fn fetch_sum(input: &str) -> Option<i64> {
    let mut lines = input.lines().map(str::trim_end);
    let (url, a, b) = (lines.next()?, lines.next()?, lines.next()?);
    let mut reply = ureq::post(url)
        .config()
        .timeout_global(Some(Duration::from_secs(5)))
        .build()
        .content_type("application/json")
        .send(format!(r#"{{"a":{a},"b":{b}}}"#))
        .ok()
        .filter(|reply| reply.status() == 200)?;
    let document: Value = serde_json::from_slice(&reply.body_mut().read_to_vec().ok()?).ok()?;
    document.get("sum")?.as_i64()
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap_or_default();
    match fetch_sum(&input) {
        Some(sum) => println!("{sum}"),
        None => println!("error"),
    }
}
