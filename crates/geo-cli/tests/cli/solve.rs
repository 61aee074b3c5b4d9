use crate::{ACROSS, Folder, open_with};

#[test]
fn putt_replays_the_route_that_solve_finds() {
    let walls = "[Rect(x: 14, y: 90, w: 54, h: 4), Rect(x: 32, y: 50, w: 54, h: 4)]";
    let folder =
        Folder::new().with("walls.ron", open_with("rails", walls).replace("par: 2", "par: 5"));
    let solution = folder.json("solve walls.ron");
    let figure = |key| solution[key].as_f64().unwrap();
    assert!(figure("fewest") < figure("average"));
    assert!(figure("average") < figure("average_without_banks"));
    assert_eq!(solution.get("average_unbuilt"), Some(&serde_json::Value::Null));
    assert_eq!(solution["fair"], false, "two walls are too few for a par 5");

    let drags = solution["drags"].as_array().unwrap().iter();
    let drags: String = drags.map(|drag| format!(" --drag {},{}", drag[0], drag[1])).collect();
    let replay = folder.json(&format!("putt walls.ron {drags}"));
    assert_eq!(replay["holed"], true);
    assert_eq!(replay["strokes"], solution["fewest"]);
}

#[test]
fn people_get_drags_to_paste_and_a_word_on_par() {
    let folder = Folder::new();
    let said = folder.run("solve open.ron").stdout;
    assert!(said.contains("par is fair"), "{said}");
    let drags = said.lines().find_map(|line| line.split_once("1 stroke:")).unwrap().1;
    assert_eq!(folder.json(&format!("putt open.ron {drags}"))["holed"], true);
}

#[test]
fn a_walled_off_cup_is_reported() {
    let run = Folder::new().with("shut.ron", open_with("rails", ACROSS)).run("solve shut.ron");
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
    assert!(run.stderr.starts_with("shut.ron:1: the cup cannot be reached"), "{}", run.stderr);
}

#[test]
fn a_hole_with_bumpers_is_solved_and_drawn() {
    let bumpers = "[(centre: (50, 70), radius: 10), (centre: (26, 50), radius: 5)]";
    let hole = open_with("bumpers", bumpers).replace("version: 1", "version: 2");
    let folder = Folder::new().with("bumpers.ron", hole);
    let solution = folder.json("solve bumpers.ron");
    let drags = solution["drags"].as_array().unwrap().iter();
    let drags: String = drags.map(|drag| format!(" --drag {},{}", drag[0], drag[1])).collect();
    assert_eq!(folder.json(&format!("putt bumpers.ron {drags}"))["holed"], true);
    let straight = folder.json("putt bumpers.ron --drag 0,16");
    assert!(straight["shots"][0]["end"][1].as_f64().unwrap() > 100.0, "{straight}");
    let svg = folder.run("draw bumpers.ron --start -o -").stdout;
    assert!(svg.contains(r#"cx="50.00" cy="70.00" r="10.00""#));
}
