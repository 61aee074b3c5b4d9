//! Drives the real `conic-golf-cli` binary.

mod audit;
mod budgets;
mod check;
mod constructions;
mod daily;
mod draw;
mod files;
mod links;
mod putt;
mod puzzles;
mod solve;
mod trace;
mod usage;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const OPEN: &str = r#"Hole(version: 1, name: "Open", par: 2, tee: (50, 125), cup: (50, 22))"#;
const OVAL: &str = r#"Puzzle(
    version: 1, name: "Oval", hint: "Two points matter.", why: "Focus to focus.",
    tee: (50, 90), cup: (50, 50), shot: AllRound, bounces: 1,
    pieces: [(
        start: Ellipse(foci: ((50, 90), (35, 60)), size: 32),
        solution: Ellipse(foci: ((50, 90), (50, 50)), size: 32),
        free: [Focus2],
    )],
)"#;
/// A piece from one side of the green to the other.
const ACROSS: &str = "[Rect(x: 14, y: 60, w: 72, h: 4)]";

/// The open hole with one more field.
fn open_with(field: &str, value: &str) -> String {
    OPEN.replace("22))", &format!("22), {field}: {value})"))
}

/// A temporary folder to run commands in. It starts with `open.ron`.
struct Folder(TempDir);

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap()).with("open.ron", OPEN)
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// With every file of `tests/cases`.
    fn with_cases() -> Self {
        let cases = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases"));
        cases.unwrap().map(Result::unwrap).fold(Self::new(), |folder, case| {
            folder.with(case.file_name().to_str().unwrap(), fs::read(case.path()).unwrap())
        })
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_conic-golf-cli"));
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command
    }

    fn run(&self, arguments: &str) -> Run {
        let output = self.command(arguments).output().unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The one object that a command prints when all is well.
    fn json(&self, arguments: &str) -> Value {
        let run = self.run(&format!("{arguments} --json"));
        assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{arguments}");
        let [object] = run.objects().try_into().unwrap();
        object
    }
}

impl Run {
    fn said(&self) -> String {
        self.stdout.clone() + &self.stderr
    }

    fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
