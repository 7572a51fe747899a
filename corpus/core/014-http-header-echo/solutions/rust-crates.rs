use std::io;
use std::time::Duration;

fn fetch_header(input: &str) -> Option<String> {
    let mut lines = input.lines().map(str::trim_end);
    let (url, name) = (lines.next()?, lines.next()?);
    let reply = ureq::get(url)
        .config()
        .timeout_global(Some(Duration::from_secs(5)))
        .build()
        .call()
        .ok()
        .filter(|reply| reply.status() == 200)?;
    Some(reply.headers().get(name)?.to_str().ok()?.to_owned())
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap_or_default();
    println!("{}", fetch_header(&input).as_deref().unwrap_or("error"));
}
