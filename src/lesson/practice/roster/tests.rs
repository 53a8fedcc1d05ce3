use super::*;
use crate::lesson::practice::table;

fn roster(text: &str, choices: &Choices) -> Result<Roster, String> {
    Ok(Roster::of(table::read(text.as_bytes(), &knows)?, choices))
}

/// The students, or else the first doubt or the fault.
fn read_with(text: &str, choices: &Choices) -> String {
    let labels = roster(text, choices).and_then(|roster| match roster.doubts.first() {
        Some(&doubt) => Err(roster.describe(doubt)),
        None => Ok(roster.students()?.iter().map(Student::label).collect::<Vec<_>>().join(" | ")),
    });
    labels.unwrap_or_else(|message| message)
}

fn read(text: &str) -> String {
    read_with(text, &Choices::default())
}

/// Each with its students. Cells are separated by tabs.
const ROSTERS: [(&str, &str); 17] = [
    (
        "Name\tVorname\tMatrikelnummer\nMüller\tAnna\t1\nMüller\tJörg\t2",
        "Anna Müller (1) | Jörg Müller (2)",
    ),
    (
        "Student #\tStudent Name\tSection\n1001\tAda Lovelace\tA\n1002\tAlan Turing\tA",
        "Ada Lovelace (1001) | Alan Turing (1002)",
    ),
    (
        "Students\nID\tName\tEmail\n1\tAda Lovelace\ta@example.org\n2\tAlan Turing\tb@example.org",
        "Ada Lovelace (1) | Alan Turing (2)",
    ),
    (
        "Student\tID\tSIS User ID\tSection\tHW1 (123)\n\t\t\t\tManual Posting\n    Points Possible\t\t\t\t10.00\n\
         Lovelace, Ada\t1\t11\tS1\t\nTuring, Alan\t2\t12\tS1\t",
        "Lovelace, Ada (1) | Turing, Alan (2)",
    ),
    (
        "Vorname\tNachname\tE-Mail-Adresse\tGruppen\nAda\tLovelace\ta@example.org\tG1\nJörg\tMüller\tb@example.org\tG1",
        "Ada Lovelace (a@example.org) | Jörg Müller (b@example.org)",
    ),
    (
        "名\t姓\t学号\t电子邮件地址\n小明\t王\t1\ta@example.org\n华\t李\t2\tb@example.org",
        "王小明 (1) | 李华 (2)",
    ),
    ("名字\t姓氏\t学号\n小明\t王\t2401\n大华\t李\t2402", "王小明 (2401) | 李大华 (2402)"),
    (
        "序号\t学号\t姓名\t性别\t班级\n1\t2401\t王小明\t男\t一班\n2\t2402\t李华\t女\t二班",
        "王小明 (2401) | 李华 (2402)",
    ),
    (
        "id\tname\n101\tWei Zhang\n102\tWei Zhang\n103\t\n104\tBo Li",
        "Wei Zhang (101) | Wei Zhang (102) | 103 | Bo Li (104)",
    ),
    ("No.\tName\tScore\n1\tAda Lovelace\t85\n2\tAlan Turing\t92", "Ada Lovelace | Alan Turing"),
    (
        "Last Name\tFirst Name\tUsername\tStudent ID\nLovelace\tAda\tada\t007\nTuring\tAlan\talan\t012",
        "Ada Lovelace (007) | Alan Turing (012)",
    ),
    (
        "Course:\tGeometry\nTerm:\t2026\nName\tRole\nAda Lovelace\tStudent\nAlan Turing\tStudent",
        "Ada Lovelace | Alan Turing",
    ),
    ("s1024\tAda Lovelace\ns1031\tAlan Turing", "Ada Lovelace (s1024) | Alan Turing (s1031)"),
    (
        "Matricule\tÉtudiant\n20241\tAda Lovelace\n20247\tAlan Turing",
        "Ada Lovelace (20241) | Alan Turing (20247)",
    ),
    (
        "id\tname\n1\tAda Lovelace\n2\tAlan Turing\n\tMax Born\nTotal\t",
        "Ada Lovelace (1) | Alan Turing (2) | Max Born",
    ),
    ("First name\tLast name\nAda\tLovelace\nSukarno\t\nMin\tNo", "Ada Lovelace | Sukarno | Min No"),
    ("id\tname\n1\tAda Lovelace\nid\tname\n2\tAlan Turing", "Ada Lovelace (1) | Alan Turing (2)"),
];

#[test]
fn a_table_is_read_as_it_was_meant_however_it_is_saved() {
    for (text, students) in ROSTERS {
        for separator in [",", ";", "\t", "|", ", "] {
            let quoted = |cell: &str| {
                if cell.contains(',') { format!("\"{cell}\"") } else { cell.to_owned() }
            };
            let lines: Vec<String> = text
                .lines()
                .map(|line| line.split('\t').map(quoted).collect::<Vec<_>>().join(separator))
                .collect();
            for saved in [
                lines.join("\n"),
                format!("\u{FEFF}{}\r\n", lines.join("\r\n")),
                format!("Geometry, spring term\n\n{}", lines.join("\n")),
                format!(
                    "sep={separator}\n{}\n{separator}\n",
                    lines.join(&format!("{separator}\n"))
                ),
            ] {
                // Without a header, nothing sets a title apart from the students.
                let is_unclear = text.starts_with("s1024") && saved.starts_with("Geometry");
                let read = read(&saved);
                assert!(
                    read == students || is_unclear && read.contains("line 1"),
                    "{saved}\n{read}"
                );
            }
        }
    }
}

#[test]
fn a_list_has_a_student_on_each_line() {
    for (text, students) in [
        ("Ada Lovelace\n王小明\n", "Ada Lovelace | 王小明"),
        ("Name\nLovelace, Ada\nTuring, Alan", "Lovelace, Ada | Turing, Alan"),
        ("Lovelace, Ada\nBo Li\nKing, Martin, Jr.", "Lovelace, Ada | Bo Li | King, Martin, Jr."),
        (
            "Name,Surname,ID\nAna María,García,1\nJosé Luis,Pérez,2\nTotal,,3",
            "Ana María García (1) | José Luis Pérez (2)",
        ),
        ("Name,NetID\nAda Lovelace,al1\nBo Li,bl9", "Ada Lovelace (al1) | Bo Li (bl9)"),
        ("Student 1\nStudent 2", "Student 1 | Student 2"),
        ("名单\n姓名\n王小明\n李华", "王小明 | 李华"),
        ("id,name\n1,Lovelace, Ada\n2,Bo Li", "Lovelace, Ada (1) | Bo Li (2)"),
    ] {
        assert_eq!(read(text), students);
    }
}

#[test]
fn what_is_in_doubt_is_named() {
    for (text, message) in [
        ("Ada Lovelace\n\"Bob Smith\nCy Young\nDi Prince", "line 2 has a quotation mark"),
        ("Ada Lovelace\n\"Bob Smith\nCy Young\"\nDi Prince", "line 2 runs over several lines"),
        ("id,name,note\n1,Ada,\"x\n2,Bo,y\n3,Cy,\"z\n4,Di,", "line 2 has a quotation mark"),
        ("Nom;Prénom\nDupont;Jean\nCurie;Marie", "which columns have the names"),
        ("Name;Vorname\nVon Neumann;John\nDe Morgan;Augustus", "which columns have the names"),
        ("Name,Tutor\nAda,Babbage\nAlan,Church", "which columns have the names"),
        ("Teilnehmer\nAda Lovelace\nAlan Turing", "whether line 1"),
        (
            "Name,Student number,Phone number\nAda Lovelace,17,5551\nBo Li,19,5552",
            "which column has the IDs",
        ),
        ("id,name\n1,Ada\n2,Bo\n01,Cy", "lines 2 and 4 have the same ID"),
        (
            "id,name,mail\n1,Lovelace,Ada,a@example.org\n2,Bo Li,b@example.org\n3,Cy Young,c@example.org",
            "line 2 has more cells",
        ),
    ] {
        assert!(read(text).contains(message), "{text}\n{}", read(text));
    }
    assert!(table::read(b"a\n\xCD\xF5", &knows).unwrap_err().contains("line 2"));
}

#[test]
fn the_users_choices_settle_the_doubts() {
    let choices = Choices { names: Some(vec![1, 0]), lines: vec![(1, false)], id: None };
    assert_eq!(
        read_with("Фамилия;Имя\nЧебышёв;Пафнутий\nЭйлер;Леонард", &choices),
        "Пафнутий Чебышёв | Леонард Эйлер"
    );
    let choices = Choices { lines: vec![(1, true)], ..Choices::default() };
    assert_eq!(
        read_with("Sukarno\nAda Lovelace\nBo Li", &choices),
        "Sukarno | Ada Lovelace | Bo Li"
    );
}

#[test]
fn no_text_panics() {
    let mut rng = fastrand::Rng::with_seed(1);
    let pieces = [
        "name", "id", "Ada", "王", "1", ",", ", ", ";", "\t", "\n", "\n", "\"", " ", "-", "sep=",
        "```", "\r",
    ];
    let counts = (0..5000).filter_map(|_| {
        let text: String =
            (0..rng.usize(..24)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        Some(roster(&text, &Choices::default()).ok()?.students().ok()?.len())
    });
    assert!(counts.filter(|&count| count > 1).count() > 100);
}

#[test]
fn each_name_of_a_mixed_class_has_its_own_order() {
    let text = "ID,Surname,Given Name\n11,李,娜\n12,Lovelace,Ada\n13,Turing,Alan";
    assert_eq!(read(text), "李娜 (11) | Ada Lovelace (12) | Alan Turing (13)");
}

#[test]
fn a_line_that_may_be_no_student_is_asked_about() {
    for (text, line) in [
        ("ID,Name,Credits\n1234,Ann Smith,5\n1235,Bo Wu,5\n,Class average,5", "Class average"),
        ("Name\nAnn Smith\nBo Wu\nCy Roy\n3 students", "3 students"),
        ("Tutorial group A\nAnn Smith\nBo Wu\n\nTutorial group B\nCy Roy", "Tutorial group"),
        ("Student,ID,SIS User ID\nAnn Smith,1,11\nBo Wu,2,12\nTest Student,3,", "Test Student"),
    ] {
        let said = read(text);
        assert!(said.contains("not clear whether") && said.contains(line), "{said}");
    }
}
