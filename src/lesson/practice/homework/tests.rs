use std::ops::ControlFlow;

use super::answers::{self, Answers};
use super::marks::{Marks, Repeated};
use super::*;
use crate::gjk::Solver;
use crate::lesson::practice::roster::{self, Choices, Roster};
use crate::lesson::practice::table::{self, listed};

const BOTH: [Dimension; 2] = [Dimension::Two, Dimension::Three];
const CLASS: &str = "id,name,mail\n1001,Ada Lovelace,a@example.org\n1002,王小明,w@example.org\n1003,Alan Turing,t@example.org";

fn enrolled(text: &str, earlier: Option<&Set>) -> Result<Set, String> {
    let roster = Roster::of(table::read(text.as_bytes(), &roster::knows)?, &Choices::default());
    let wishes = Wishes { seed: Some(2024), ..Wishes::default() };
    Ok(Set::of(roster.students()?, &wishes, earlier.cloned())?.0)
}

/// Who has each sheet after the `rosters` in turn, or else the refusal.
fn owners(rosters: &[&str]) -> String {
    let set = rosters
        .iter()
        .try_fold(None, |set: Option<Set>, text| enrolled(text, set.as_ref()).map(Some));
    let owner = |sheet: &Sheet| {
        format!("{}{}", sheet.student.name, if sheet.has_left { " left" } else { "" })
    };
    set.map_or_else(|refusal| refusal, |set| listed(set.unwrap().sheets.iter().map(owner)))
}

/// Each student's score, and all that is said.
fn marked(text: &str, repeated: Repeated) -> (Vec<Option<f64>>, String) {
    let set = enrolled(CLASS, None).unwrap();
    let answers = Answers::of(table::read(text.as_bytes(), &answers::knows).unwrap(), &set);
    if let Some(obstacle) = answers.obstacle() {
        return (Vec::new(), obstacle);
    }
    let marks = Marks::of(&set, &answers, repeated, &|_| ControlFlow::Continue(())).unwrap();
    let steps = marks.rows.iter().map(|mark| &mark.first_wrong_step);
    (marks.rows.iter().map(|mark| mark.score).collect(), listed(steps.chain(&marks.notes)))
}

#[test]
fn a_set_mixes_the_cases_and_every_problem_is_as_long() {
    for dimension in BOTH {
        let set: Vec<_> = problems(7, dimension).take(6).collect();
        for case in [Case::Vertex, Case::Edge, Case::Overlap] {
            assert_eq!(set.iter().filter(|it| it.0 == case).count(), 2);
        }
        for (case, scene) in &set {
            assert_eq!(scene.trace(Solver::Regions).1.len(), 3);
            assert_eq!(scene.distance().distance == 0.0, *case == Case::Overlap);
        }
        assert!(problems(8, dimension).next().unwrap().1.bodies != set[0].1.bodies);
    }
}

#[test]
fn every_method_asks_for_its_columns_and_accepts_its_own_key() {
    for (_, task) in &Task::NAMES[..4] {
        for dimension in BOTH {
            let columns = task.columns(dimension);
            for (case, scene) in problems::series(*task, 3, dimension).take(6) {
                let questions = task.questions(&scene).unwrap();
                let spare = if *task == Task::Sat && case != Case::Overlap { 2 } else { 0 };
                assert!(questions.len() + spare >= columns.len(), "{task:?}");
                for question in questions {
                    assert!(columns.contains(&question.column));
                    assert_eq!(
                        question.judge(&question.answer(dimension, 2), dimension),
                        Some(true)
                    );
                    let wrong =
                        ["(70, -3)", "(70, -3, 41)", "99"].map(|it| question.judge(it, dimension));
                    assert!(!wrong.contains(&Some(true)));
                }
            }
        }
    }
}

#[test]
fn a_seed_keeps_its_problems() {
    let second = |task, dimension| {
        key::shapes(&problems::series(task, 1, dimension).nth(1).unwrap().1).join(" ")
    };
    let tasks = Task::NAMES[..4].iter().flat_map(|task| BOTH.map(|it| second(task.1, it)));
    assert_eq!(
        tasks.collect::<Vec<_>>(),
        [
            "(-2, -3) (-3, 2) (-1, 0) (-3, 3) (5, 2) (4, -1) (6, -1)",
            "(-3, -1, 1) (-1, -2, -2) (-4, -2, -1) (-3, 2, 0) (5, 0, -1) (2, -3, -2) (3, 0, -3) (6, -3, -3)",
            "(-3, -2) (-5, 2) (1, -3) (-1, -3) (-2, 0) (1, -2) (3, 0)",
            "(-1, 1, 2) (-1, -2, 0) (-4, -2, 0) (-4, 0, -2) (0, -1, 1) (-2, -2, -2) (2, -2, -1) (-1, 1, -2)",
            "(0, 3) (-4, -2) (1, -3) (-5, 0) (0, 2) (-2, -1) (1, -2)",
            "(-4, 2, -2) (-4, -1, 0) (-1, 2, 2) (0, -2, 2) (-2, 1, 2) (-1, 0, -2) (1, 1, 1) (-3, 3, -2)",
            "(-1, 1) (-4, 2) (-1, 3) (0, 1) (4, 4) (1, -2) (-1, -1)",
            "(-3, -3, -2) (0, -3, -2) (-3, 1, -2) (0, 1, -2) (-3, -3, 2) (0, -3, 2) (-3, 1, 2) (0, 1, 2) (2, 3, 1) (-1, 3, 1) (3, -3, -2)",
        ]
    );
}

#[test]
fn each_student_keeps_their_sheet() {
    for (rosters, expected) in [
        (
            &[CLASS, "id;name\n7777;Bo Li\n01003;Alan M. Turing\n1001;Ada Lovelace"][..],
            "Ada Lovelace; 王小明 left; Alan M. Turing; Bo Li",
        ),
        (&[CLASS, "id,name\n1001,Ada Lovelace", CLASS], "Ada Lovelace; 王小明; Alan Turing"),
        (&["Alan Turing\n小明 王", CLASS], "Alan Turing; 王小明; Ada Lovelace"),
        (
            &[CLASS, "name,mail\nAlan Turing,t@example.org"],
            "Ada Lovelace left; 王小明 left; Alan Turing",
        ),
        (
            &["Ada Lovelace\nBo Li", "Cy Young\nLi, Bo\nADA LOVELACE"],
            "ADA LOVELACE; Li, Bo; Cy Young",
        ),
        (&["id,name\n1,Wei Zhang", "id,name\n2,Wei Zhang\n1,Wei Zhang"], "Wei Zhang; Wei Zhang"),
    ] {
        assert_eq!(owners(rosters), expected);
    }
}

#[test]
fn what_would_change_a_students_problem_is_refused() {
    for (rosters, reason) in [
        (
            ["id,name\n1,Ada Lovelace\n2,Bo Li", "id,name\n1,Cy Young\n2,Ada Lovelace\n3,Bo Li"],
            "ID 1 was Ada Lovelace",
        ),
        ([CLASS, "id,name\n1010,Ada Lovelace"], "may be Ada Lovelace (1001)"),
        (["Ada Lovelace\nAlan Turnig", "Ada Lovelace\nAlan Turing"], "may be Alan Turnig"),
        (["Wei Zhang\nBo Li", "Wei Zhang\nWei Zhang\nBo Li"], "the roster has 2 such students"),
    ] {
        assert!(owners(&rosters).contains(reason), "{}", owners(&rosters));
    }
    let wishes = Wishes { task: Some(Task::Sat), ..Wishes::default() };
    assert!(
        Set::of(Vec::new(), &wishes, enrolled(CLASS, None).ok())
            .unwrap_err()
            .contains("--method gjk")
    );
}

/// Ada's K has the edge from (−3, 2) to (−3, −3), so either end is a last support point.
#[test]
fn each_step_earns_its_share_in_any_notation_and_a_tie_either_way() {
    let set = enrolled(CLASS, None).unwrap();
    let scene = set.problems().next().unwrap().unwrap().1;
    let right: Vec<String> =
        set.task.questions(&scene).unwrap().iter().map(|it| it.answer(set.dimension, 2)).collect();
    let score = |changes: &[(usize, &str)]| {
        let mut cells = right.clone();
        changes.iter().for_each(|&(column, typed)| cells[column] = typed.into());
        let (scores, said) = marked(
            &format!("id\tw1\tv1\tw2\tv2\tw3\tdistance\n1001\t{}", cells.join("\t")),
            Repeated::Neither,
        );
        (scores[0].map(|score| (6.0 * score).round()), said)
    };
    for change in [
        (4, "(-3, 2)"),
        (4, "[−3; −3]"),
        (3, "v2 = -6/2 0"),
        (5, "sqrt(9)"),
        (5, "3,00"),
        (5, "√(18/2)"),
    ] {
        assert_eq!(score(&[change]).0, Some(6.0), "{change:?}");
    }
    let (points, said) = score(&[(3, "(3, 0)"), (5, "")]);
    assert_eq!(points, Some(4.0));
    assert!(
        said.starts_with(
            "v2, the point of the simplex closest to the origin, should be (-3, 0), and not (3, 0)."
        ),
        "{said}"
    );
    let (points, said) = score(&[(5, "three")]);
    assert!(points.is_none() && said.contains("distance cannot be read: it is “three”"), "{said}");
}

#[test]
fn a_form_is_read_by_its_questions_and_whatever_names_the_students() {
    for text in [
        "Timestamp,Email Address,Q1. What is the distance?\n2026-01-02,W@example.org,1\n2026-01-02,a@example.org,4",
        "ID;Student number;Distance;Points - Distance\n1;1002;1,00;\n2;1001;4;",
        "姓名,两个形体的距离是多少？\n王小明,1\n\"Lovelace, Ada\",4",
    ] {
        assert_eq!(marked(text, Repeated::Neither).0, [Some(0.0), Some(1.0), None], "{text}");
    }
    assert!(marked("id,Response 1\n1001,3", Repeated::Neither).1.contains("No heading names"));
    assert!(marked("id,distance\n5,3", Repeated::Neither).1.contains("No column has the IDs"));
}

#[test]
fn whatever_cannot_be_marked_is_listed_and_has_no_score() {
    let text = "id,name,distance\n1001,,2\n1001,,3\n9999,,1\n1002,Alan Turing,0";
    let (scores, said) = marked(text, Repeated::Neither);
    assert_eq!(scores, [None; 3]);
    for words in
        ["on lines 2; 3", "ID “9999”", "and the name of Alan Turing", "no score: 王小明 (1002)"]
    {
        assert!(said.contains(words), "{said}");
    }
    assert_eq!(
        [Repeated::First, Repeated::Last].map(|it| marked(text, it).0[0]),
        [Some(0.0), Some(1.0)]
    );
}
