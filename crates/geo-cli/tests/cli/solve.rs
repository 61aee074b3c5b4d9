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
