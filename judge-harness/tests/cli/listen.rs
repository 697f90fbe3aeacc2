//! Tests of `judge listen`. Each test sends the requests that a browser would send.

use crate::support::Sandbox;
use crate::support::running::{Listener, request, response};
use pretty_assertions::assert_eq;
use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::thread;

const LAMPS: &str = r#"{"name": "B. Lamps", "group": "Codeforces - Round 9001",
    "url": "https://codeforces.com/contest/9001/problem/B", "timeLimit": 1500, "memoryLimit": 1,
    "testType": "multiNumber", "tests": [{"input": "2\n5\n6\n", "output": "5\n6\n"}]}"#;

#[test]
fn a_click_makes_a_problem_and_a_second_changes_nothing() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "");
    assert_eq!(listener.post("Origin: moz-extension://1\r\n", LAMPS), "200 cf-9001-b-lamps");
    let manifest = sandbox.read("problems/cf-9001-b-lamps/Cargo.toml");
    assert!(manifest.ends_with("time-limit-ms = 1500\nmemory-limit-mb = 1\nstack-mb = 256\n"));
    sandbox.judge("test 9001-b --json").exits(0).verdicts("AC");

    // The user renames the problem, and is halfway through typing a new setting.
    let root = &sandbox.root;
    std::fs::rename(root.join("problems/cf-9001-b-lamps"), root.join("problems/b")).unwrap();
    let manifest = manifest + "tolerance = ";
    sandbox.write("problems/b/Cargo.toml", &manifest);
    assert_eq!(listener.post("", LAMPS), "200 b");
    sandbox.write("testdata/b/example-1.out", sandbox.read("testdata/b/example-1.out") + "7");
    let before = sandbox.files();
    assert_eq!(listener.post("", &LAMPS.replace("1500", "9")), "200 b");
    assert_eq!(sandbox.files(), before);
    assert_eq!(sandbox.read("problems/b/Cargo.toml"), manifest);
    assert_eq!(sandbox.read("testdata/b/example-1.out"), "5\n6\n7");
    listener.judge.until("sent before");

    let other = LAMPS.replace("B. Lamps", "B. Lamps!").replace("2\\n5", "2\\n7");
    assert_eq!(listener.post("", &other), "200 cf-9001-b-lamps-2");
}

#[test]
fn a_contest_may_come_all_at_once_and_twice() {
    let sandbox = Sandbox::new();
    sandbox.write("own.rs", "fn main() {} // Mine.");
    let first = Listener::start(&sandbox, "--starter own.rs");
    let second = Listener::start(&sandbox, "--starter own.rs");
    let send = |letter: char, port: u16| {
        let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        let body = LAMPS.replace("B. Lamps", &format!("{letter}. 灯"));
        stream.write_all(request("", &body).as_bytes()).unwrap();
        assert_eq!(response(stream), format!("200 cf-9001-{}", letter.to_lowercase()));
    };
    thread::scope(|scope| {
        for letter in 'A'..='H' {
            for port in [first.port, second.port] {
                scope.spawn(move || send(letter, port));
            }
        }
    });
    // There is `own.rs`, and each of the eight problems has four files.
    assert_eq!(sandbox.files().len(), 1 + 8 * 4);
    assert!(sandbox.read("problems/cf-9001-h/src/main.rs").contains("// Mine."));
}

#[test]
fn an_odd_name_is_made_safe_and_unsupported_features_are_noted() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "");
    let odd = LAMPS.replace("B. Lamps", r#"../../x\"\n[y]\r\u202e\u001b\u007f */ fn\\"#).replace(
        r#""testType""#,
        r#""interactive": true, "input": {"type": "file", "fileName": "a.in"},
           "output": {"type": "file", "fileName": "a.out"}, "testType""#,
    );
    let folder = "cf-9001-b-x-y-fn";
    for _ in 0..2 {
        assert_eq!(listener.post("", &odd), format!("200 {folder}"));
    }
    assert!(sandbox.files().iter().all(|file| file.split('/').nth(1) == Some(folder)));
    listener.judge.until("fill in src/interactor.rs");
    sandbox.judge("test --json").verdicts("RAN").shows("shows a dialogue").notes("input is a.in");
    assert!(
        sandbox.read(&format!("problems/{folder}/src/main.rs")).contains("File::open(\"a.in\")")
    );
    sandbox.cargo("metadata --offline --no-deps --format-version=1").exits(0).shows("../../x");
}

#[test]
fn no_request_stops_the_listener_or_holds_up_the_next() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "");
    assert!(listener.post("Origin: https://a.example\r\n", LAMPS).starts_with("403 it comes from"));
    assert!(listener.post("", "{\"name\": ").starts_with("400 it is not JSON: 1:10"));
    assert_eq!(
        listener.post("", &" ".repeat((64 << 20) + 1)),
        "413 it is past the limit of 64 MiB"
    );
    assert_eq!(sandbox.files(), [""; 0]);
    listener.judge.until("the web page `https://a.example`");

    let whole = request("", LAMPS);
    let mut stalled: Vec<TcpStream> =
        (0..120).map(|length| listener.open(&whole[..length])).collect();
    assert!(listener.post("", "[]").starts_with("400 it is not a problem"));
    // That request was answered while the stalled ones waited. They can still be completed.
    let mut last = stalled.pop().unwrap();
    last.write_all(&whole.as_bytes()[119..]).unwrap();
    assert_eq!(response(last), "200 cf-9001-b-lamps");
}

#[test]
fn a_port_must_be_free_on_both_loopback_addresses() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "");
    let assert_is_taken = |port: u16| {
        let output = sandbox.judge(&format!("listen --port {port}"));
        output.exits(2).notes(&format!("port {port} is taken")).notes("`--port ");
    };
    assert_is_taken(listener.port);
    if let Ok(v6) = TcpListener::bind("[::1]:0") {
        assert_is_taken(v6.local_addr().unwrap().port());
        let mut stream = TcpStream::connect(("::1", listener.port)).unwrap();
        stream.write_all(request("", LAMPS).as_bytes()).unwrap();
        assert_eq!(response(stream), "200 cf-9001-b-lamps");
    }
}
