//! Reports what `judge redo` did, and what other commands do with the solutions that it kept.

use super::bench::time;
use super::line;
use crate::bench::BenchEvent;
use crate::console;
use crate::console::shell::{judge, quoted};
use crate::import::redo::Redone;
use crate::problem::{Problem, Workspace};

pub fn redone(workspace: &Workspace, problem: &Problem, redone: &Redone) {
    let name = &redone.kept.name;
    line(&format!("kept as {name}: {}", workspace.label(&redone.kept.main())));
    line(&format!("edit {}", workspace.label(&problem.main())));
    for warning in &redone.warnings {
        console::warning(warning);
    }
    let command = format!("{} test {}", judge(), quoted(&problem.name));
    console::note(&format!("`{command} --solution {name}` judges the kept one"));
}

/// Says which kept solution `stress` takes for its reference, or that none will do.
pub fn chosen_reference(name: Option<&str>) {
    console::note(&match name {
        Some(name) => format!("comparing with the kept solution `{name}`, which passes the cases"),
        None => "no kept solution passes the cases, so none serves as the reference".to_owned(),
    });
}

/// The times of one solution in `judge bench`.
pub struct BenchColumn {
    solution: String,
    /// Each family that it finished, with the nanoseconds of a call.
    times: Vec<(String, f64)>,
}

impl BenchColumn {
    pub fn new(solution: &str) -> Self {
        Self { solution: solution.to_owned(), times: Vec::new() }
    }

    pub fn note(&mut self, event: &BenchEvent<'_>) {
        if let BenchEvent::Measured { family, measurement, .. } = *event {
            self.times.push((family.to_owned(), measurement.solution.nanos));
        }
    }
}

/// Prints a row for each family, and a column for each solution.
pub fn side_by_side(problem: &str, columns: &[BenchColumn]) {
    let Some(fullest) = columns.iter().max_by_key(|column| column.times.len()) else { return };
    let print_row = |family: &str, cell: &dyn Fn(&BenchColumn) -> String| {
        let mut row = format!("  {family:<22}");
        for column in columns {
            let width = column.solution.chars().count().max(18) + 2;
            row += &format!("{:>width$}", cell(column));
        }
        line(&row);
    };
    line(&format!("{problem}  (each solution, and × the fastest)"));
    print_row("family", &|column| column.solution.clone());
    for (family, _) in &fullest.times {
        let nanos = |column: &BenchColumn| {
            column.times.iter().find(|(name, _)| name == family).map(|&(_, nanos)| nanos)
        };
        let fastest = columns.iter().filter_map(nanos).fold(f64::INFINITY, f64::min);
        print_row(family, &|column| match nanos(column) {
            Some(nanos) if fastest > 0.0 => {
                format!("{} {:>6.1}×", time(Some(nanos)), nanos / fastest)
            }
            nanos => time(nanos),
        });
    }
}
