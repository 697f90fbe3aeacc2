//! What `stress` and `bench` do with the solutions that `judge redo` has kept.

use crate::base::error::{Error, Status};
use crate::bench::{self, BenchEvent};
use crate::build::{Compiler, Solution};
use crate::console;
use crate::inputs;
use crate::judging::{CaseResult, Judge};
use crate::problem::LoadedProblem;
use crate::report::kept::BenchColumn;
use crate::report::{self, Format};
use judge_harness::cases::Case;
use judge_harness::verdict::Verdict;

/// The first kept solution, other than `tested`, that passes the cases.
pub fn as_reference(
    compiler: &Compiler<'_>,
    loaded: &LoadedProblem<'_>,
    tested: &Solution,
    cases: &[Case],
) -> Result<Option<Solution>, Error> {
    let mut candidates = loaded.problem.kept();
    candidates.retain(|kept| tested.name() != Some(&kept.name));
    if candidates.is_empty() {
        return Ok(None);
    }
    let mut cases = cases.to_vec();
    inputs::mark_illegal(compiler, loaded, &mut cases)?;
    for kept in candidates {
        let solution = Solution::kept(compiler.workspace, &kept)?;
        let judge = Judge::new(compiler, loaded, solution.program(loaded)?);
        match judge.and_then(|judge| judge.judge_cases(&cases)) {
            Ok(results) if is_trustworthy(&results) => {
                report::kept::chosen_reference(Some(&kept.name));
                return Ok(Some(solution));
            }
            Ok(_) | Err(Error::Compile(_)) => {}
            Err(error) => return Err(error),
        }
    }
    report::kept::chosen_reference(None);
    Ok(None)
}

/// Whether no case failed, and at least one answer is known to be right.
fn is_trustworthy(results: &[CaseResult]) -> bool {
    CaseResult::worst_status(CaseResult::that_count(results)) == Status::Passed
        && results.iter().any(|result| result.verdict == Verdict::Accepted)
}

/// Times each kept solution, and shows them beside `own`. One that fails only gets a warning, since
/// a brute force is worth keeping too.
pub fn bench_beside(
    compiler: &Compiler<'_>,
    loaded: &LoadedProblem<'_>,
    own: BenchColumn,
    format: Format,
) -> Result<(), Error> {
    let problem = &loaded.problem.name;
    let mut columns = vec![own];
    for kept in loaded.problem.kept() {
        let solution = Solution::kept(compiler.workspace, &kept)?;
        let mut column = BenchColumn::new(&kept.name);
        let tell = |event: BenchEvent<'_>| {
            column.note(&event);
            report::bench::kept_event(format, problem, &kept.name, &event);
        };
        match bench::run(compiler, loaded, &solution, None, tell) {
            Ok(None) => {}
            Ok(Some(failed)) => report::bench::kept_failure(&kept.name, &failed),
            Err(Error::Compile(errors)) => {
                console::warning(&format!("`{}` does not compile\n{errors}", kept.name));
            }
            Err(error) => return Err(error),
        }
        columns.push(column);
    }
    if format == Format::Text && columns.len() > 1 {
        report::kept::side_by_side(problem, &columns);
    }
    Ok(())
}
