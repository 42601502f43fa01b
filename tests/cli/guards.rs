//! What a student's code cannot do. Each test aims only at a file or a listener that it made itself.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt as _;
use std::os::unix::net::UnixDatagram;
use std::process::{Child, Command, Stdio};

use crate::common::{Scratch, cornmaze_with, project, read, wait_for};
use crate::programs::test;

/// What each Python statement raised, or "done".
fn outcomes(statements: &[String]) -> Vec<String> {
    let attempt = |statement| {
        format!(
            "try:\n    {statement}\n    print('done')\nexcept Exception as error:\n    print(type(error).__name__)\n"
        )
    };
    let source =
        format!("import os, socket\n{}", statements.iter().map(attempt).collect::<String>());
    test("a.py", source, &[])["output"].as_str().unwrap().lines().map(String::from).collect()
}

#[test]
#[ignore = "needs Python and Landlock"]
fn a_program_keeps_to_its_folder_and_off_the_network() {
    let scratch = Scratch::new();
    let (secret, new) = (scratch.write("secret.txt", "mine"), scratch.path("new.txt"));
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let ports = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    let allowed = [
        "open('own.txt', 'w').write('x')".into(),
        "open('/dev/stdin').read()".into(),
        format!("os.chmod({secret:?}, 0)"),
    ];
    let refused = [
        format!("open({secret:?}).read()"),
        format!("open({new:?}, 'w')"),
        format!("os.truncate({secret:?}, 0)"),
        format!("os.remove({secret:?})"),
        format!("socket.socket().connect(('127.0.0.1', {}))", ports[0]),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))", ports[1]),
    ];
    assert_eq!(outcomes(&allowed), ["done"; 3]);
    assert_eq!(outcomes(&refused), ["PermissionError"; 6]);
    assert_eq!(outcomes(&["os.environ['CARGO_MANIFEST_DIR']".into()]), ["KeyError"]);
    assert_eq!(read(&secret), "mine");
    assert_ne!(std::fs::metadata(secret).unwrap().permissions().mode() & 0o777, 0);
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn the_compiler_cannot_read_other_files_either() {
    let scratch = Scratch::new();
    let report = test(
        "a.c",
        format!("#include {:?}\n", scratch.write("other.c", "int main() { return 0; }")),
        &[],
    );
    assert!(
        report["verdict"] == "compile-error"
            && report["messages"].as_str().unwrap().contains("Permission denied"),
        "{report}"
    );
}

/// How many live processes have `marker` in their command line.
fn alive(marker: &str) -> usize {
    let lines = std::fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|entry| std::fs::read(entry.path().join("cmdline")).ok());
    lines.filter(|line| String::from_utf8_lossy(line).contains(marker)).count()
}

/// A length of sleep that no other process has.
fn marker(test: u32) -> String {
    format!("200.{test}{}", std::process::id())
}

#[test]
#[ignore = "needs Landlock"]
fn children_are_counted_and_none_outlives_the_run() {
    let marker = marker(1);
    let report = test(
        "a",
        format!(
            "#!/bin/sh\nsetsid sleep {marker} &\nfor i in $(seq 200); do sleep {marker} & done\nwait\n"
        ),
        &[],
    );
    assert!(report["summary"].as_str().unwrap().contains("more than 128 processes"), "{report}");
    test("a", format!("#!/bin/sh\nsleep {marker} &\n"), &[]);
    wait_for("the children to die", || (alive(&marker) == 0).then_some(()));
}

#[test]
#[ignore = "needs Landlock"]
fn filling_the_scratch_folder_is_stopped() {
    let report = test(
        "a",
        "#!/bin/sh\nfor i in 1 2 3 4; do head -c 40000000 /dev/zero > $i; done\nsleep 1\n",
        &["--time-limit", "9"],
    );
    assert_eq!(report["verdict"], "output-limit");
}

#[test]
#[ignore = "needs Python and Landlock"]
fn a_socket_pair_reaches_only_its_other_end() {
    let scratch = Scratch::new();
    let path = scratch.path("listener");
    let listener = UnixDatagram::bind(&path).unwrap();
    listener.set_nonblocking(true).unwrap();
    let send = |kind| format!("socket.socketpair(type=socket.{kind})[0].sendto(b'x', {path:?})");
    let own = "a, b = socket.socketpair(); a.send(b'x'); b.recv(1)".into();
    let outcomes = outcomes(&[own, send("SOCK_DGRAM"), send("SOCK_RAW"), send("SOCK_SEQPACKET")]);
    assert_eq!(outcomes[..3], ["done", "PermissionError", "PermissionError"]);
    assert!(listener.recv(&mut [0]).is_err());
}

/// Starts cornmaze with scratch folders in `temporary`, and waits until the program in `class/b` sleeps.
fn sleeping(scratch: &Scratch, marker: &str, arguments: &[&str]) -> Child {
    scratch.write("class/b", format!("#!/bin/sh\nsleep {marker} &\nsleep {marker}\n"));
    std::fs::create_dir_all(scratch.path("temporary")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_cornmaze"));
    command.current_dir(scratch.path("")).args(arguments).args(["--time-limit", "60"]);
    command.env("TMPDIR", scratch.path("temporary")).env("RAYON_NUM_THREADS", "1");
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_for("the children to start", || (alive(marker) == 2).then_some(()));
    child
}

fn signal(mut child: Child, name: &str) -> Option<i32> {
    let line = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
    child.wait().unwrap().code()
}

fn assert_nothing_is_left(scratch: &Scratch, marker: &str) {
    wait_for("the children to die", || (alive(marker) == 0).then_some(()));
    assert_eq!(std::fs::read_dir(scratch.path("temporary")).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Landlock"]
fn a_signal_kills_the_tree_and_clears_up() {
    let (scratch, marker) = (Scratch::new(), marker(2));
    for name in ["INT", "TERM", "HUP", "QUIT"] {
        let child = sleeping(&scratch, &marker, &["test", "class/b"]);
        assert_eq!(signal(child, name), Some(2), "{name}");
        assert_nothing_is_left(&scratch, &marker);
    }
}

#[test]
#[ignore = "needs Landlock"]
fn the_next_start_clears_up_after_a_killed_run_and_spares_a_live_one() {
    let (scratch, marker) = (Scratch::new(), marker(3));
    let temporary = scratch.path("temporary");
    let start = || cornmaze_with(&[("TMPDIR", &temporary)], &["test", "--run", "true"], "");
    let child = sleeping(&scratch, &marker, &["test", "class/b"]);
    start();
    assert_eq!(alive(&marker), 2);
    signal(child, "KILL");
    start();
    assert_nothing_is_left(&scratch, &marker);
}

#[test]
#[ignore = "needs Landlock"]
fn stopping_a_class_writes_what_is_done() {
    let (scratch, marker) = (Scratch::new(), marker(4));
    scratch.write("class/a.txt", "17 19 15\n18 8 8");

    let input = project("tests/inputs/same/clean.txt");
    let child = sleeping(&scratch, &marker, &["grade", "class", "--input", &input, "-o", "a.csv"]);
    assert_eq!(signal(child, "TERM"), Some(2));
    let table = read(scratch.path("a.csv"));
    let verdicts: Vec<_> = table.lines().filter_map(|row| row.split(',').nth(1)).collect();
    assert_eq!(verdicts, ["verdict", "accepted", "not-graded"]);
    assert_nothing_is_left(&scratch, &marker);
}
