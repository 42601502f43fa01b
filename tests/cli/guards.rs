//! What a student's code cannot do, and what happens where that cannot be had.
//!
//! Each test aims only at a file or a listener that it made itself.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt as _;
use std::os::unix::net::UnixDatagram;
use std::process::{Child, Command, Stdio};

use crate::common::{Run, Scratch, cornmaze, cornmaze_with, project, read, wait_for};
use crate::kernel::on_a_kernel_without;
use crate::programs::test;

/// What each Python statement raised, or "done".
fn outcomes(statements: &[String]) -> Vec<String> {
    let attempt = |statement| {
        format!(
            "try:\n    {statement}\n    print('done')\nexcept Exception as error:\n    print(type(error).__name__)\n"
        )
    };
    let source = format!(
        "import ctypes, os, socket\n{}",
        statements.iter().map(attempt).collect::<String>()
    );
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
    command.env("XDG_CACHE_HOME", scratch.path("cache"));
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_for("the children to start", || (alive(marker) == 2).then_some(()));
    child
}

fn send(child: &Child, name: &str) {
    let line = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
}

fn signal(mut child: Child, name: &str) -> Option<i32> {
    send(&child, name);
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

/// These are the answers for `tests/inputs/same/clean.txt`.
const RIGHT_SCRIPT: &str = "#!/bin/sh\necho 17 19 15\necho 18 8 8\n";

fn grade(scratch: &Scratch, flags: &[&str]) -> Run {
    let (class, table) = (scratch.path("class"), scratch.path("a.csv"));
    let input = project("tests/inputs/same/clean.txt");
    cornmaze(&[&["grade", &class, "--input", &input, "-o", &table], flags].concat(), "")
}

#[test]
#[ignore = "needs Landlock"]
fn stopping_a_second_grading_leaves_the_first_one_s_grades_and_pages() {
    let (scratch, marker) = (Scratch::new(), marker(5));
    scratch.write("class/a.txt", "17 19 15\n18 8 8");
    scratch.write("class/b", RIGHT_SCRIPT);
    let [report, pages] = ["report.html", "pages"].map(|name| scratch.path(name));
    let flags = ["--report", &report, "--feedback", &pages];
    assert!(grade(&scratch, &flags).code < 2);
    let results = || ["a.csv", "report.html", "pages/b.html"].map(|name| read(scratch.path(name)));
    let first = results();

    let input = project("tests/inputs/same/clean.txt");
    let again = [&["grade", "class", "--input", &input, "-o", "a.csv"][..], &flags].concat();
    assert_eq!(signal(sleeping(&scratch, &marker, &again), "INT"), Some(2));
    assert_eq!(results(), first);
}

#[test]
#[ignore = "needs Landlock"]
fn the_time_for_which_cornmaze_was_stopped_is_not_the_program_s() {
    let (scratch, nap) = (Scratch::new(), format!("1.00{}", std::process::id()));
    let script = scratch.write("a", RIGHT_SCRIPT.replacen('\n', &format!("\nsleep {nap}\n"), 1));
    let input = project("tests/inputs/same/clean.txt");
    let mut command = Command::new(env!("CARGO_BIN_EXE_cornmaze"));
    command.args(["test", &script, "--input", &input, "--time-limit", "1"]);
    let child = command.stdout(Stdio::piped()).spawn().unwrap();
    wait_for("the program to start", || (alive(&nap) == 1).then_some(()));
    send(&child, "STOP");
    // A program may do nothing for 2 s.
    std::thread::sleep(std::time::Duration::from_millis(2500));
    send(&child, "CONT");
    let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(printed.starts_with("accepted"), "{printed}");
}

/// The system kills a process in this way when it is short of memory.
#[test]
#[ignore = "needs Landlock"]
fn a_program_that_is_killed_gets_no_verdict() {
    let scratch = Scratch::new();
    scratch.write("class/a", "#!/bin/sh\nkill -KILL 0\n");
    let printed = grade(&scratch, &[]).out;
    assert!(printed.starts_with("a: not-graded: something outside ended it"), "{printed}");
}

#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "needs Python and seccomp"]
fn a_call_is_refused_under_its_x32_number_too() {
    let attempt = |call: i64| {
        let call = format!(
            "ctypes.CDLL(None, use_errno=True).syscall({}, os.getpid(), 0, 0, 0)",
            call | 1 << 30
        );
        format!("{call}; raise OSError(ctypes.get_errno(), '')")
    };
    assert_eq!(
        outcomes(&[libc::SYS_kill, libc::SYS_prlimit64].map(attempt)),
        ["PermissionError"; 2]
    );
}

#[test]
#[ignore = "needs seccomp"]
fn where_files_are_open_no_program_of_a_class_runs_until_the_teacher_agrees() {
    on_a_kernel_without(libc::SYS_landlock_create_ruleset, || {
        let scratch = Scratch::new();
        scratch.write("class/a.txt", "17 19 15\n18 8 8");
        let sheets = grade(&scratch, &[]);
        assert!(sheets.code == 0 && !sheets.err.contains("sandbox"), "{}", sheets.err);

        let (trace, table) = (scratch.path("trace"), read(scratch.path("a.csv")));
        let script = scratch.write("class/b", format!("{RIGHT_SCRIPT}echo ran > {trace}\n"));
        let open = "lets programs read your files and change your files";
        let refused = grade(&scratch, &[]);
        assert!(
            refused.err.contains(open) && refused.err.contains("--unconfined"),
            "{}",
            refused.err
        );
        assert!(refused.code == 2 && !refused.err.contains("network"), "{}", refused.err);
        assert!(!std::fs::exists(&trace).unwrap() && read(scratch.path("a.csv")) == table);

        let agreed = grade(&scratch, &["--unconfined"]);
        assert!(agreed.code < 2 && agreed.err.contains(open), "{}", agreed.err);
        assert_eq!(read(trace), "ran\n");
        let own =
            cornmaze(&["test", &script, "--input", &project("tests/inputs/same/clean.txt")], "");
        assert!(own.code == 0 && own.err.contains(open), "{}", own.err);
    });
}

#[test]
#[ignore = "needs seccomp and Landlock"]
fn without_seccomp_programs_start_and_only_the_network_is_said_to_be_open() {
    on_a_kernel_without(libc::SYS_seccomp, || {
        let scratch = Scratch::new();
        scratch.write("class/a", RIGHT_SCRIPT);
        let refused = grade(&scratch, &[]);
        assert!(refused.err.contains("lets programs use the network;"), "{}", refused.err);
        assert!(refused.code == 2 && grade(&scratch, &["--unconfined"]).code < 2);
    });
}

/// Debian 12's own Landlock stops reading and writing, but not this.
#[test]
#[ignore = "needs Python and seccomp"]
fn no_file_is_cut_short_even_where_landlock_allows_it() {
    on_a_kernel_without(libc::SYS_landlock_create_ruleset, || {
        let scratch = Scratch::new();
        let file = scratch.write("a.txt", "mine");
        let opening = |mode| format!("os.open({file:?}, os.O_TRUNC | {mode})");
        let attempts = [format!("os.truncate({file:?}, 0)"), opening(0), opening(3)];
        assert_eq!(outcomes(&attempts), ["PermissionError"; 3]);
        assert_eq!(read(file), "mine");
    });
}
