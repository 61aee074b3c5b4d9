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

#[test]
fn filling_thousands_of_slits_counts_as_work() {
    let rail = |x: f64| format!("Rect(x: {x:.3}, y: 60, w: 10, h: 10)");
    let shifts = (0..128).map(|index| f64::from(index) / 1000.0);
    let rails: Vec<_> =
        shifts.clone().map(|it| rail(30.0 - it)).chain(shifts.map(|it| rail(40.01 + it))).collect();
    let hole = {
        let (rails, proof) = (rails.join(", "), "[(0, 448)]");
        format!(
            "Hole(version: 1, name: \"Slits\", par: 2, tee: (70, 117), cup: (70, 30), \
             rails: [{rails}], proof: {proof})"
        )
    };
    let course = |count| {
        format!(
            "Course(version: 1, name: \"Slits\", holes: [{}])",
            vec![hole.as_str(); count].join(", ")
        )
    };
    let folder = Folder::new().with("two.ron", course(2)).with("many.ron", course(18));
    for (file, verdict) in [("two.ron", "accepted"), ("many.ron", "over-budget")] {
        let run = folder.run(&format!("check {file} --json"));
        assert_eq!(run.objects()[0]["verdict"], verdict, "{}", run.stdout);
    }
}
