//! Just enough of a web server to try the app. It serves from memory, and never reads a file.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::thread;

use anyhow::{Context, Result};

use super::site::Site;

const LONGEST_REQUEST: u64 = 64 << 10;

/// Serves `site` until the process is stopped.
pub fn forever(site: &Site, address: SocketAddr) -> Result<()> {
    let listener = TcpListener::bind(address)
        .with_context(|| format!("cannot listen on {address}; give --serve another address"))?;
    eprintln!("Serving at http://{}/ until Ctrl+C", listener.local_addr()?);
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser that hangs up is no error of ours.
            scope.spawn(move || answer(site, &stream).ok());
        }
    });
    Ok(())
}

fn answer(site: &Site, mut stream: &TcpStream) -> io::Result<()> {
    let mut lines = BufReader::new(stream.take(LONGEST_REQUEST)).lines().map_while(Result::ok);
    let request = lines.next().unwrap_or_default();
    // Closing with the headers unread would reset the connection.
    lines.find(String::is_empty);
    stream.write_all(&response(site, &request))
}

fn response(site: &Site, request: &str) -> Vec<u8> {
    let path = match request.strip_prefix("GET /").and_then(|rest| rest.split([' ', '?']).next()) {
        Some("") => "index.html",
        path => path.unwrap_or_default(),
    };
    let (status, body) = site.file(path).map_or(("404 Not Found", &[][..]), |it| ("200 OK", it));
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("brotli") => "application/octet-stream",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n",
        body.len()
    );
    [head.as_bytes(), body].concat()
}

#[cfg(test)]
mod tests {
    use super::super::site::tests::site;

    #[test]
    fn only_the_site_is_served() {
        let site = site("wasm");
        let get = |request| String::from_utf8(super::response(&site, request)).unwrap();
        let page = get("GET /?from=friend HTTP/1.1");
        assert!(page.starts_with("HTTP/1.1 200") && page.contains("<canvas"));
        assert!(get("GET /service-worker.js HTTP/1.1").contains("Type: text/javascript\r\n"));
        for request in ["GET /../../Cargo.toml HTTP/1.1", "POST / HTTP/1.1", ""] {
            assert!(get(request).starts_with("HTTP/1.1 404"), "{request}");
        }
    }
}
