//! Whom the server answers, and what it can be made to read.

use std::io::{BufRead, BufReader};

use serde_json::json;

use super::client::{Served, first_page, packet, post_head};
use crate::support::*;

const LOGO: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>"#;

#[test]
fn only_its_own_host_and_origin_are_answered() {
    let studio = Served::start(&Desk::new(), "");
    let status = |headers: &str| studio.send(&format!("GET / HTTP/1.1{headers}"), b"").status;
    for own in [
        "\nHost: 127.0.0.1:PORT",
        "\nhost: localhost:PORT\norigin: http://localhost:PORT",
    ] {
        assert_eq!(status(own), 200, "{own}");
    }
    for other in [
        "",
        "\nHost: example.test:PORT",
        "\nHost: localhost.example.test:PORT",
        "\nHost: 127.0.0.1",
        "\nHost: 127.0.0.1:PORT\nHost: example.test",
        "\nHost: 127.0.0.1:PORT\nOrigin: null",
        "\nHost: 127.0.0.1:PORT\nOrigin: http://127.0.0.1:1",
        "\nHost: 127.0.0.1:PORT\nOrigin: http://example.test",
    ] {
        assert_eq!(status(other), 403, "{other}");
    }
    let job = packet(first_page(), &json!({"command": "cards"}), &[]);
    let foreign = post_head(&job).replace("http://localhost:PORT", "http://example.test");
    assert_eq!(studio.send(&foreign, &job).status, 403);
}

#[test]
#[cfg(target_os = "linux")]
fn it_listens_on_the_loopback_address_alone() {
    let studio = Served::start(&Desk::new(), "");
    let port = format!(":{:04X}", studio.port);
    let tables = ["tcp", "tcp6"]
        .map(|name| std::fs::read_to_string(format!("/proc/net/{name}")).unwrap_or_default());
    let sockets = tables.iter().flat_map(|table| table.lines());
    let listening = sockets
        .map(|line| line.split_whitespace().collect::<Vec<_>>())
        .filter(|socket| socket[1].ends_with(&port) && socket[3] == "0A");
    let addresses: Vec<&str> = listening.map(|socket| socket[1]).collect();
    assert_eq!(addresses, [format!("0100007F{port}")]);
}

#[test]
fn what_is_too_large_or_malformed_is_refused_and_the_server_goes_on() {
    let studio = Served::start(&Desk::new(), "");
    let post = "POST /engine HTTP/1.1\nHost: 127.0.0.1:PORT";
    for (head, status) in [
        (format!("{post}\nContent-Length: 134217729"), 413),
        (format!("{post}\nContent-Length: -1"), 411),
        (format!("{post}\nTransfer-Encoding: chunked"), 411),
        (format!("{post}\nCookie: {}", "x".repeat(40_000)), 400),
        (post.replace("POST", "DELETE"), 405),
        ("good morning".to_owned(), 400),
    ] {
        assert_eq!(studio.send(&head, b"").status, status, "{head:.80}");
    }
    let whole = packet(first_page(), &json!({"command": "cards"}), &[("a", b"b")]);
    for broken in [
        &b""[..],
        b"\xff\xff\xff\xff{}",
        b"\x02\0\0\0{}",
        &whole[..whole.len() - 1],
    ] {
        let text = studio.post(broken).error()["text"].to_string();
        assert_has(&text, &["not a request of the studio"]);
    }
    assert_eq!(studio.post(&whole).done()["documents"][0]["pages"], 1);
}

#[test]
fn no_path_that_a_request_names_is_read() {
    let desk = Desk::new();
    desk.write("secret.txt", "Ada\nBo\n")
        .write("secret.svg", LOGO);
    desk.write("private/theme.toml", "")
        .write("mine/theme.toml", "");
    let studio = Served::start(&desk, "--templates mine");
    for path in [
        "/secret.txt",
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/mine/theme.toml",
        "/scripts",
    ] {
        assert_eq!(studio.get(path).status, 404, "{path}");
    }

    let absolute = |name: &str| desk.path(name).display().to_string();
    for (setting, name) in [
        ("roster", "secret.txt"),
        ("items", "secret.txt"),
        ("logo", "secret.svg"),
        ("font", "secret.txt"),
        ("templates", "private"),
    ] {
        for path in [
            name.to_owned(),
            absolute(name),
            absolute(&format!("mine/../{name}")),
        ] {
            let answer = studio.preview(&json!({"command": "cards", setting: path}), &[]);
            assert_eq!(answer.error()["setting"], setting, "{path}");
            assert_has(&answer.error()["text"].to_string(), &["cannot be read"]);
        }
    }
    let list = format!("word,picture\ncat,{}\ndog,\n", absolute("secret.svg"));
    let answer = studio.preview(
        &json!({"command": "cards", "items": "a.csv"}),
        &[("a.csv", list.as_bytes())],
    );
    assert_has(&answer.error()["text"].to_string(), &["cannot be read"]);

    let before = desk.files();
    let files = studio.fetch(
        "download",
        &json!({"command": "cards", "output": "../../elsewhere"}),
        &[],
    );
    assert_eq!(Vec::from_iter(files.keys()), ["-..-elsewhere.pdf"]);
    assert_eq!(desk.files(), before);
}

#[test]
fn a_saved_template_changes_the_revision_and_the_next_preview() {
    let desk = Desk::new();
    desk.write("mine/locales/en/mine.ftl", "mystery-title = Before\n");
    desk.write("mine/themes/night/theme.toml", "");
    let studio = Served::start(&desk, "--templates mine");
    let words = |max: u32| {
        studio
            .preview(&json!({"command": "cards", "max": max}), &[])
            .done()["shown"]["words"]
            .to_string()
    };
    let revision = studio.get("/revision").body;
    assert_has(&words(3), &["Before"]);
    assert_eq!(studio.get("/revision").body, revision);
    desk.write("mine/locales/en/mine.ftl", "mystery-title = Afterwards\n");
    assert_ne!(studio.get("/revision").body, revision);
    assert_has(&words(7), &["Afterwards"]);
    assert!(
        studio
            .get("/pictures/fr/card-theme-night.png")
            .body
            .starts_with(b"\x89PNG")
    );

    desk.refuses(
        "studio --no-open --templates absent",
        &["absent", "templates export"],
    );
}

#[test]
fn a_long_job_reports_its_progress_and_can_be_left() {
    let studio = Served::start(&Desk::new(), "");
    let job = packet(
        first_page(),
        &json!({"command": "trace", "runs": 1_000_000, "cards": 50}),
        &[],
    );
    let mut response = BufReader::new(studio.begin(&post_head(&job), &job));
    let mut received = Vec::new();
    response.read_until(b']', &mut received).unwrap();
    assert_has(
        &String::from_utf8_lossy(&received),
        &[r#"{"progress":["#, ",1000000]"],
    );
    drop(response);
    let answer = studio.preview(&json!({"command": "reveal", "on": "3,4,5"}), &[]);
    assert_has(
        &answer.done()["shown"]["excerpt"]["text"].to_string(),
        &["28"],
    );
}

#[test]
fn a_port_that_is_taken_is_named_as_the_cause() {
    let desk = Desk::new();
    let studio = Served::start(&desk, "");
    let ran = desk.run(&format!("studio --no-open --port {}", studio.port));
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert_has(&ran.err, &["cannot listen", "--port 0"]);
}
