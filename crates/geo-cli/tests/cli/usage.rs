use std::io;

use crate::{Folder, OPEN};

#[test]
fn a_completion_script_knows_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Folder::new().run(&format!("completions {shell}")).stdout;
        assert!(script.contains("unpack") && script.contains("drag"), "{shell}");
    }
}

#[test]
fn bad_usage_exits_with_two_and_says_why() {
    let folder = Folder::new().with("other.ron", OPEN);
    let cases = [
        ("", "Usage"),
        ("chip open.ron", "chip"),
        ("check", "LEVEL"),
        ("putt open.ron", "--drag"),
        ("putt open.ron --drag 20", "two numbers"),
        ("putt open.ron --drag 1,2,3", "two numbers"),
        ("putt open.ron --drag NaN,20", "two numbers"),
        ("completions cmd", "bash"),
        ("solve .", "holds 2 levels"),
        ("draw open.ron", "FILE.svg"),
        ("draw open.ron -o nowhere/open.svg", "cannot write nowhere/open.svg"),
    ];
    for (arguments, cause) in cases {
        let run = folder.run(arguments);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{arguments}");
        assert!(run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
}

#[test]
fn a_closed_pipe_leaves_the_exit_status_alone() {
    let folder = Folder::new();
    for (arguments, status) in [("check open.ron", 0), ("check open.ron missing.ron", 1)] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = folder.command(arguments);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(status), "{arguments}");
    }
}
