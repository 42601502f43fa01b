//! The real window, on an X server of its own. Needs `Xvfb`, `openbox` and `xdotool`.

use std::io::{BufRead as _, BufReader};
use std::process::{Child, Command, Stdio};

use crate::common::{Scratch, read, wait_for};

/// A process that is killed when the test ends, however it ends.
struct Owned(Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    scratch: Scratch,
    processes: Vec<Owned>,
}

struct Editor {
    window: String,
    _process: Owned,
}

impl Desktop {
    fn start() -> Self {
        let options = "-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split(' ');
        let mut server =
            Owned(Command::new("Xvfb").args(options).stdout(Stdio::piped()).spawn().unwrap());
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        let mut desktop = Self { display, scratch: Scratch::new(), processes: vec![server] };
        let manager = Owned(desktop.command("openbox").stderr(Stdio::null()).spawn().unwrap());
        desktop.processes.insert(0, manager);
        wait_for("the window manager", || desktop.try_xdotool("get_num_desktops"));
        desktop
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("NO_AT_BRIDGE", "1");
        command
            .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", self.scratch.path("no-bus")));
        command.env("XDG_DATA_HOME", self.scratch.path("data"));
        command
    }

    fn try_xdotool(&self, words: &str) -> Option<String> {
        let output = self
            .command("timeout")
            .args(["20", "xdotool"])
            .args(words.split(' '))
            .output()
            .unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn xdotool(&self, words: &str) {
        assert!(self.try_xdotool(words).is_some(), "xdotool {words}");
    }

    fn open(&self, arguments: &[&str]) -> Editor {
        let process =
            Owned(self.command(env!("CARGO_BIN_EXE_cornmaze")).args(arguments).spawn().unwrap());
        let search = format!("search --onlyvisible --pid {}", process.0.id());
        Editor { window: wait_for("the window", || self.try_xdotool(&search)), _process: process }
    }

    fn title(&self, editor: &Editor) -> Option<String> {
        self.try_xdotool(&format!("getwindowname {}", editor.window))
    }

    fn wait_for_title(&self, editor: &Editor, title: &str) {
        wait_for(title, || self.title(editor).filter(|name| name == title));
    }

    fn clipboard(&self) -> String {
        let pasting = "20 xclip -o -selection clipboard".split(' ');
        String::from_utf8(self.command("timeout").args(pasting).output().unwrap().stdout).unwrap()
    }

    /// Drags across the middle row of a maze that is five squares high, in one jump.
    fn paint_across(&self, Editor { window, .. }: &Editor) {
        self.xdotool(&format!("windowactivate --sync {window} sleep 1"));
        let to = |x| format!("mousemove --window {window} {x} 400");
        self.xdotool(&format!("{} mousedown 1 {} mouseup 1", to(440), to(770)));
    }

    fn save(&self, Editor { window, .. }: &Editor) {
        self.xdotool(&format!("windowactivate --sync {window} key ctrl+s"));
    }
}

fn room(middle: &str) -> String {
    format!("1\n9 5\n#########\nS.......#\n{middle}\n#.......E\n#########\n")
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xclip"]
fn painting_and_saving_changes_the_file() {
    let desktop = Desktop::start();
    let file = desktop.scratch.write("a.txt", room("#.......#"));
    let editor = desktop.open(&[&file]);
    desktop.wait_for_title(&editor, "a.txt - cornmaze");
    desktop.paint_across(&editor);
    desktop.wait_for_title(&editor, "a.txt* - cornmaze");
    desktop.save(&editor);
    desktop.wait_for_title(&editor, "a.txt - cornmaze");
    assert_eq!(read(file), room("#.#####.#"));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xclip"]
fn two_killed_windows_each_get_their_work_back() {
    let desktop = Desktop::start();
    // Only a finished copy counts. The file that ends in `at` is the last of it to be put in place.
    let copies = || {
        let files =
            std::fs::read_dir(desktop.scratch.path("data/cornmaze/recovery")).into_iter().flatten();
        let finished = files.flatten().map(|file| file.path()).filter(|path| {
            let copy = std::fs::read_to_string(path.with_extension("ron")).unwrap_or_default();
            path.extension().is_some_and(|it| it == "at") && copy.contains("#.#####.#")
        });
        finished.count()
    };
    // The exits differ, so that one window's work cannot pass for the other's.
    let maze = |name: &str, middle| match name {
        "a.txt" => room(middle),
        _ => room(middle).replace("E\n#########", "#\n#######E#"),
    };
    let mut editors = Vec::new();
    for name in ["a.txt", "b.txt"] {
        // The second window could not be painted in if it offered the first one's work.
        let editor = desktop.open(&[&desktop.scratch.write(name, maze(name, "#.......#"))]);
        desktop.wait_for_title(&editor, &format!("{name} - cornmaze"));
        desktop.paint_across(&editor);
        editors.push(editor);
        wait_for("the recovery copy", || (copies() == editors.len()).then_some(()));
    }
    // Dropping sends SIGKILL.
    editors.clear();
    let mut recovered = Vec::new();
    for _ in 0..2 {
        let editor = desktop.open(&[]);
        desktop.xdotool(&format!("windowactivate --sync {} sleep 2 key Return", editor.window));
        let name = wait_for("recovered work", || {
            Some(desktop.title(&editor)?.strip_suffix("* - cornmaze")?.to_owned())
        });
        desktop.xdotool("key ctrl+c");
        let work = maze(&name, "#.#####.#");
        wait_for(&work, || (desktop.clipboard() == work).then_some(()));
        editors.push(editor);
        recovered.push(name);
    }
    // Either window may have written its copy last.
    recovered.sort();
    assert_eq!(recovered, ["a.txt", "b.txt"]);
}
