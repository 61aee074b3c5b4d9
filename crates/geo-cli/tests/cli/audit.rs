use crate::{Folder, OVAL};

#[test]
fn a_sound_puzzle_passes_and_the_holes_beside_it_are_skipped() {
    let report = Folder::new().with("oval.ron", OVAL).json("audit .");
    assert_eq!((&report["name"], &report["wrong_wins"]), (&"Oval".into(), &0.into()));
    assert!(report["tried"].as_u64().unwrap() > 10_000);
    assert_eq!(report["faults"], serde_json::json!([]));
}

#[test]
fn a_wrong_win_is_printed_as_a_solution_that_check_accepts() {
    let leaky = OVAL.replace("bounces: 1", "bounces: 1, cup_radius: 14");
    let run = Folder::new().with("leaky.ron", &leaky).run("audit leaky.ron");
    assert_eq!((run.status, run.stderr.as_str()), (1, "1 of 1 level refused\n"));
    assert!(run.stdout.contains("less than half the shot"), "{}", run.stdout);

    let example = run.stdout.lines().find(|line| line.contains("Ellipse(")).unwrap();
    assert!(example.starts_with("    Ellipse(foci: ((50.0, 90.0), ("), "{example}");
    let replayed = leaky.replace("Ellipse(foci: ((50, 90), (50, 50)), size: 32),", example);
    assert_ne!(replayed, leaky);
    assert_eq!(Folder::new().with("a.ron", replayed).json("check a.ron")["verdict"], "accepted");
}

#[test]
fn a_warning_alone_fails_the_audit() {
    let folder = Folder::new().with("mute.ron", OVAL.replace("Focus to focus.", ""));
    let run = folder.run("audit mute.ron --json");
    let report = &run.objects()[0];
    assert_eq!((run.status, &report["wrong_wins"]), (1, &0.into()));
    assert_eq!(report["faults"], serde_json::json!(["`why` is blank"]));
}

#[test]
fn a_level_with_no_puzzle_is_refused() {
    for level in ["open.ron", "."] {
        let run = Folder::new().run(&format!("audit {level}"));
        assert_eq!(run.status, 1);
        assert!(run.stdout.contains("no puzzle here"), "{}", run.stdout);
    }
}

#[test]
fn a_solution_that_wins_only_unswept_fails_the_audit() {
    let run = Folder::with_cases().run("audit puzzle-unswept-rock.ron");
    assert!(run.status == 1 && run.stdout.contains("`swept` is false"), "{}", run.said());
}

#[test]
fn an_author_is_told_when_a_snap_steals_the_solution() {
    for command in ["check", "pack", "audit"] {
        let run = Folder::with_cases().run(&format!("{command} puzzle-snap-steals-solution.ron"));
        assert!(run.status == 1 && run.said().contains("a snap steals"), "{}", run.said());
    }
}
