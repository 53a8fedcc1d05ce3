use super::{HOSTILE, request, text};
use crate::export::Format;
use crate::gjk::Solver;

#[test]
fn csv_has_the_trace_to_the_bit() {
    let request = request("cube-tetrahedron", Format::Csv);
    let file = text(&request);
    let mut reader = csv::Reader::from_reader(file.as_bytes());
    let head = reader.headers().unwrap().clone();
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let (_, iterations) = request.scene.trace(Solver::Regions);
    assert_eq!(rows.len(), iterations.len());
    for (row, step) in rows.iter().zip(iterations) {
        let cell = |name| row[head.iter().position(|h| h == name).unwrap()].parse::<f64>().unwrap();
        assert_eq!(
            ["v_x", "eta_y", "support_b_z", "w_z", "g"].map(cell),
            [step.v.x, -step.v.y, step.vertex.b.z, step.w.z, step.g]
        );
    }
}

#[test]
fn a_spreadsheet_never_runs_a_title() {
    for title in [HOSTILE, "+1", "-1", "@SUM(A1)", "\t\r =1"] {
        let mut request = request("overlap", Format::Csv);
        request.scene.title = title.to_owned();
        let file = text(&request);
        let row = csv::Reader::from_reader(file.as_bytes()).records().next().unwrap().unwrap();
        assert_eq!(row[row.len() - 1], format!("'{}", title.trim()));
    }
}

#[test]
fn latex_has_the_worked_example_and_escapes_its_title() {
    let mut request = request("pentagon-triangle", Format::Latex);
    request.scene.title = HOSTILE.to_owned();
    let table = text(&request);
    assert!(table.contains(r"2 & $(-2.4, 1.2)$ & $(0, -1)$ & $(-1, 2)$ & $1.79$ \\"), "{table}");
    assert!(table.contains(
        r"\textless{}b\textgreater{} \& \$x\textasciicircum{}2\$ \textbackslash{}input\{a\}\_\% 50\#"
    ));
}
