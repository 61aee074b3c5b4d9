//! Valid levels that would take minutes are rejected or searched in part, and the output says so.

use crate::Folder;

#[test]
fn strokes_past_the_budget_are_refused_with_the_cause() {
    let folder = Folder::with_cases();
    for file in ["slow-course-link.txt", "slow-proof-hole.ron", "slow-slit-256-rails.ron"] {
        let run = folder.run(&format!("check {file} --json"));
        assert_eq!((run.status, &run.objects()[0]["verdict"]), (1, &"over-budget".into()));
        assert!(run.stdout.contains("far more work"), "{}", run.stdout);
        let packed = folder.run(&format!("pack {file}"));
        assert_eq!((packed.status, packed.stdout.as_str()), (1, ""));
    }
}

#[test]
fn a_hole_with_as_many_pieces_as_it_may_have_is_accepted() {
    let run = Folder::with_cases().run("check limit-hole-limit.ron --json");
    assert_eq!(run.objects()[0]["verdict"], "accepted", "{}", run.stdout);
}

#[test]
fn an_audit_past_its_budget_says_that_it_is_partial() {
    let run = Folder::with_cases().run("audit limit-puzzle-limit.ron");
    assert!(run.stdout.contains("The search is partial"), "{}", run.stdout);
}
