//! A server for trying the app. It serves from memory, and never reads a file.

use std::net::SocketAddr;
use std::thread;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Method, Request, Response, Server};

use super::site::Site;

/// Serves `site` until the process is stopped.
pub fn forever(site: &Site, address: SocketAddr) -> Result<()> {
    let server = Server::http(address).map_err(|error| {
        anyhow!("cannot listen on {address}; give --serve another address: {error}")
    })?;
    eprintln!("Serving at http://{}/ until Ctrl+C", server.server_addr());
    thread::scope(|scope| {
        for request in server.incoming_requests() {
            scope.spawn(|| answer(site, request));
        }
    });
    Ok(())
}

fn answer(site: &Site, request: Request) {
    let found = find(site, request.url()).filter(|_| *request.method() == Method::Get);
    let (content_type, body) = found.unwrap_or(("text/plain", &[]));
    let mut response = Response::from_data(body)
        .with_status_code(if found.is_some() { 200 } else { 404 })
        // Never use chunked encoding: the page needs `Content-Length` to show its progress.
        .with_chunked_threshold(usize::MAX);
    for (name, value) in [("Content-Type", content_type), ("Cache-Control", "no-cache")] {
        response.add_header(Header::from_bytes(name, value).expect("both are ASCII"));
    }
    // A browser that hangs up is no error of ours.
    request.respond(response).ok();
}

/// The content type and the contents of the file at `url`.
fn find<'a>(site: &'a Site, url: &str) -> Option<(&'static str, &'a [u8])> {
    let path = match url.strip_prefix('/')?.split('?').next()? {
        "" => "index.html",
        path => path,
    };
    let content_type = match path.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        "brotli" => "application/octet-stream",
        "png" => "image/png",
        "webmanifest" => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    };
    Some((content_type, site.file(path)?))
}

#[cfg(test)]
mod tests {
    use super::super::site::tests::site;
    use super::find;

    #[test]
    fn only_the_site_is_served() {
        let site = site("wasm");
        let (_, page) = find(&site, "/?from=friend").unwrap();
        assert!(String::from_utf8_lossy(page).contains("<canvas"));
        assert_eq!(find(&site, "/service-worker.js").unwrap().0, "text/javascript");
        for url in ["/../../Cargo.toml", "index.html", ""] {
            assert_eq!(find(&site, url), None, "{url}");
        }
    }
}
