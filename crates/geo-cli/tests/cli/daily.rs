use geo_levels::hole::Hole;

use crate::Folder;

#[test]
fn a_run_of_days_is_written_and_accepted() {
    let folder = Folder::new();
    let run = folder.run("daily 2026-12-31 --days 2 -o new/days --json");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    let reports = run.objects();
    let files = ["2026-12-31-hole", "2026-12-31-puzzle", "2027-01-01-hole", "2027-01-01-puzzle"];
    assert_eq!(reports.len(), files.len());
    for (report, file) in reports.iter().zip(files) {
        assert!(report["file"].as_str().unwrap().ends_with(&format!("{file}.ron")));
        let checked = folder.json(&format!("check new/days/{file}.ron"));
        assert_eq!(checked["verdict"], "accepted");
        for key in ["kind", "name", "par"] {
            assert_eq!(checked[key], report[key]);
        }
    }
    assert_eq!(reports[1].get("par"), Some(&serde_json::Value::Null));
    let hole = Hole::from_ron(&folder.read("new/days/2026-12-31-hole.ron")).unwrap();
    assert_eq!(reports[0]["fingerprint"], hole.fingerprint().bits());
}

#[test]
fn bad_usage_names_its_cause() {
    let cases = [
        ("tomorrow -o days", "YYYY-MM-DD, as in"),
        ("2027-02-29 -o days", "from 1 to 28"),
        ("2027-02-01 --days 0 -o days", "--days"),
        ("9999-12-31 --days 2 -o days", "run past 9999-12-31"),
        ("2027-02-01 -o open.ron", "cannot write open.ron"),
    ];
    for (arguments, cause) in cases {
        let run = Folder::new().run(&format!("daily {arguments}"));
        assert_eq!(run.status, 2, "{arguments}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}
