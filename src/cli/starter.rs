//! `gjk-lab starter`: a program to complete, or a finished one.

use crate::text::tr;

const STARTERS: [(&str, &str); 3] = [
    ("python", include_str!("../../assets/starters/gjk.py")),
    ("javascript", include_str!("../../assets/starters/gjk.js")),
    ("cpp", include_str!("../../assets/starters/gjk.cpp")),
];

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = tr!("starter.help.language"), value_parser = super::named(&STARTERS))]
    language: &'static str,
    #[arg(long, help = tr!("starter.help.solution"))]
    solution: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), super::Failure> {
    super::print(&text(arguments))
}

/// A file has each solution between the comments `TO WRITE` and `END`. The first also holds the
/// line that stands in for it.
fn text(arguments: &Arguments) -> String {
    let (mut lines, mut is_solution) = (Vec::new(), false);
    for line in arguments.language.lines() {
        if let Some((comment, stand_in)) = line.split_once(" TO WRITE ") {
            is_solution = true;
            lines.extend(
                (!arguments.solution)
                    .then(|| comment.trim_end_matches(['#', '/']).to_owned() + stand_in),
            );
        } else if line.ends_with(" END") {
            is_solution = false;
        } else if arguments.solution || !is_solution {
            lines.push(line.to_owned());
        }
    }
    lines.join("\n")
}
