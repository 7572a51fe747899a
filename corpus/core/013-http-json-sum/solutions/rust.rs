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

fn read_bytes(reader: &mut impl BufRead, count: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; count];
    reader.read_exact(&mut bytes).ok()?;
    Some(bytes)
}

fn read_chunks(reader: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut body = Vec::new();
    loop {
        let line = read_line(reader)?;
        let size = usize::from_str_radix(line.split(';').next()?.trim(), 16).ok()?;
        if size == 0 {
            return Some(body);
        }
        body.extend(read_bytes(reader, size)?);
        read_line(reader).filter(String::is_empty)?;
    }
}

/// Reads the headers, then the body in the framing that they announce.
fn read_body(reader: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut length = None;
    let mut chunked = false;
    loop {
        let line = read_line(reader)?.to_ascii_lowercase();
        match line.split_once(':') {
            Some(("content-length", value)) => length = Some(value.trim().parse().ok()?),
            Some(("transfer-encoding", value)) => chunked = value.trim() == "chunked",
            None if line.is_empty() => break,
            _ => {}
        }
    }
    if chunked {
        return read_chunks(reader);
    }
    if let Some(length) = length {
        return read_bytes(reader, length);
    }
    let mut body = Vec::new();
    reader.read_to_end(&mut body).ok()?;
    Some(body)
}

/// Returns the body of the reply if its status is 200.
fn post(url: &str, json: &str) -> Option<Vec<u8>> {
    let (authority, target) = split_url(url)?;
    let request = format!(
        "POST {target} HTTP/1.1\r\nHost: {authority}\r\nConnection: close\r\n\
         Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{json}",
        json.len()
    );
    let mut stream = connect(authority)?;
    stream.write_all(request.as_bytes()).ok()?;
    let mut reader = BufReader::new(stream);
    read_status(&mut reader).filter(|&status| status == 200)?;
    read_body(&mut reader)
}

/// A JSON value, in as much detail as finding the sum needs.
enum Json {
    Integer(i32),
    Object(Vec<(String, Json)>),
    Other,
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn eat(&mut self, text: &str) -> bool {
        self.rest
            .strip_prefix(text)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn skip_space(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\r', '\n']);
    }

    fn token(&mut self, text: &str) -> bool {
        self.skip_space();
        self.eat(text)
    }

    fn next_char(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    fn digits(&mut self) -> Option<()> {
        let before = self.rest.len();
        self.rest = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        (self.rest.len() < before).then_some(())
    }

    fn number(&mut self) -> Option<Json> {
        let start = self.rest;
        self.eat("-");
        if !self.eat("0") {
            self.digits()?;
        }
        if self.eat(".") {
            self.digits()?;
        }
        if self.eat("e") || self.eat("E") {
            let _ = self.eat("+") || self.eat("-");
            self.digits()?;
        }
        let text = &start[..start.len() - self.rest.len()];
        Some(text.parse().map_or(Json::Other, Json::Integer))
    }

    fn escape(&mut self) -> Option<char> {
        Some(match self.next_char()? {
            literal @ ('"' | '\\' | '/') => literal,
            'b' => '\x08',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'u' => {
                let mut unit = 0;
                for _ in 0..4 {
                    unit = unit * 16 + self.next_char()?.to_digit(16)?;
                }
                // Surrogates need no pairing, since they cannot spell "sum".
                char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)
            }
            _ => return None,
        })
    }

    fn string(&mut self) -> Option<String> {
        self.token("\"").then_some(())?;
        let mut text = String::new();
        loop {
            match self.next_char()? {
                '"' => return Some(text),
                '\\' => text.push(self.escape()?),
                control if control < ' ' => return None,
                other => text.push(other),
            }
        }
    }

    fn member(&mut self) -> Option<(String, Json)> {
        let name = self.string()?;
        self.token(":").then_some(())?;
        Some((name, self.value()?))
    }

    fn list<T>(&mut self, close: &str, item: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        while !self.token(close) {
            if !items.is_empty() && !self.token(",") {
                return None;
            }
            items.push(item(self)?);
        }
        Some(items)
    }

    fn value(&mut self) -> Option<Json> {
        self.skip_space();
        if self.eat("{") {
            self.list("}", Self::member).map(Json::Object)
        } else if self.eat("[") {
            self.list("]", Self::value).map(|_| Json::Other)
        } else if self.rest.starts_with('"') {
            self.string().map(|_| Json::Other)
        } else if self.eat("true") || self.eat("false") || self.eat("null") {
            Some(Json::Other)
        } else {
            self.number()
        }
    }
}

fn parse_json(text: &str) -> Option<Json> {
    let mut parser = Parser { rest: text };
    let value = parser.value()?;
    parser.skip_space();
    parser.rest.is_empty().then_some(value)
}

fn fetch_sum(input: &str) -> Option<i32> {
    let mut lines = input.lines().map(str::trim_end);
    let (url, a, b) = (lines.next()?, lines.next()?, lines.next()?);
    let body = post(url, &format!(r#"{{"a":{a},"b":{b}}}"#))?;
    let Json::Object(members) = parse_json(std::str::from_utf8(&body).ok()?)? else {
        return None;
    };
    match members.into_iter().find(|(name, _)| name == "sum")? {
        (_, Json::Integer(sum)) => Some(sum),
        _ => None,
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap_or_default();
    match fetch_sum(&input) {
        Some(sum) => println!("{sum}"),
        None => println!("error"),
    }
}
