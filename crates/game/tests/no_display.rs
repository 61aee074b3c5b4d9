//! The real binary, on a machine that cannot show it.

#[test]
fn with_no_display_the_game_says_so_in_a_sentence() {
    if std::env::consts::OS != "linux" {
        return;
    }
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_conic-golf"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
    assert!(said.contains("needs a display"), "{said}");
}
