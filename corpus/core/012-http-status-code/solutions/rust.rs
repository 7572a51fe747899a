use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(5);

/// Splits an http URL into its authority and the target of the request line.
fn split_url(url: &str) -> Option<(&str, String)> {
    let (scheme, rest) = url.split('#').next()?.split_once("://")?;
    if !scheme.eq_ignore_ascii_case("http") {
        return None;
    }
    let (authority, target) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let slash = if target.starts_with('/') { "" } else { "/" };
    Some((authority, format!("{slash}{target}")))
}

fn connect(authority: &str) -> Option<TcpStream> {
    let (host, port) = authority.split_once(':').unwrap_or((authority, "80"));
    // A name such as localhost can have addresses that nothing listens on.
    let stream = (host, port.parse::<u16>().ok()?)
        .to_socket_addrs()
        .ok()?
        .find_map(|address| TcpStream::connect_timeout(&address, TIMEOUT).ok())?;
    stream.set_read_timeout(Some(TIMEOUT)).ok()?;
    Some(stream)
}

/// Reads one complete line and returns it without its ending.
fn read_line(reader: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    reader.read_until(b'\n', &mut line).ok()?;
    let text = String::from_utf8_lossy(line.strip_suffix(b"\n")?);
    Some(text.trim_end_matches('\r').to_owned())
}

fn read_status(reader: &mut impl BufRead) -> Option<u16> {
    let line = read_line(reader)?;
    let code = line.strip_prefix("HTTP/1.")?.split(' ').nth(1)?;
    code.parse().ok().filter(|_| code.len() == 3)
}

fn get(url: &str) -> Option<BufReader<TcpStream>> {
    let (authority, target) = split_url(url)?;
    let request =
        format!("GET {target} HTTP/1.1\r\nHost: {authority}\r\nConnection: close\r\n\r\n");
    let mut stream = connect(authority)?;
    stream.write_all(request.as_bytes()).ok()?;
    Some(BufReader::new(stream))
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap_or_default();
    match get(input.trim_end()).and_then(|mut reply| read_status(&mut reply)) {
        Some(status) => println!("{status}"),
        None => println!("error"),
    }
}
