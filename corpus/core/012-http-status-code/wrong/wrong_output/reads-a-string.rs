// Reads the whole reply into a String, which fails on a body that is not UTF-8.
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

fn status(url: &str) -> Option<u16> {
    let rest = url.strip_prefix("http://")?;
    let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
    let mut stream = TcpStream::connect(host).ok()?;
    stream.set_read_timeout(Some(Duration::from_secs(5))).ok()?;
    let request = format!("GET /{path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).ok()?;
    let mut reply = String::new();
    stream.read_to_string(&mut reply).ok()?;
    reply.strip_prefix("HTTP/")?.split(' ').nth(1)?.parse().ok()
}

fn main() {
    let mut url = String::new();
    std::io::stdin().read_line(&mut url).unwrap();
    match status(url.trim()) {
        Some(code) => println!("{code}"),
        None => println!("error"),
    }
}
