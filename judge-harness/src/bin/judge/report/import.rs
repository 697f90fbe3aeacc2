//! Prints what `judge new`, `judge fetch`, `judge listen` and `judge add` made.

use super::line;
use crate::console;
use crate::console::shell::{judge, quoted};
use crate::console::terminal::{Stream, Tone};
use crate::import::code::binding_line;
use crate::import::contest::{Payload, ReceivedProblem};
use crate::import::new_case::AddedCase;
use crate::import::new_constraints::AddedConstraints;
use crate::import::new_problem::NewProblem;
use crate::import::own_starters::{self, ANY_CONTEST, StarterSurvey};
use crate::import::statement::answers::CheckerReason;
use crate::inputs::constraints::Doubt;
use crate::problem::{ADAPTER_FILE, CONSTRAINTS_FILE, INPUTS_FILE};
use crate::problem::{Binding, CaseText, ProblemKind};
use crate::stress::ExampleCounts;
use judge_harness::cases::DIALOGUE_EXTENSION;
use judge_harness::text::{clip, counted};

/// How many characters of an input or an answer are shown.
const PREVIEW_WIDTH: usize = 80;
/// For a longer text with several lines, how many characters of its start are shown.
const PREVIEW_START: usize = 40;
/// For a longer text with several lines, how many characters of its last line are shown.
const PREVIEW_LAST_LINE: usize = 30;

/// Says that `judge add --reference` saved `file`.
pub fn added_reference(problem: &str, file: &str, examples: &ExampleCounts) {
    Stream::Results.line(Tone::Good, "saved", &format!(" {file}"));
    let passed = match *examples {
        ExampleCounts { passed: 0, .. } => "none to try it on".to_owned(),
        ExampleCounts { passed, too_slow: 0 } => format!("{passed} passed"),
        ExampleCounts { passed, too_slow } => format!("{passed} passed; too slow for {too_slow}"),
    };
    row("examples", &passed);
    row("next", &format!("{} stress {}", judge(), quoted(problem)));
}

/// Describes the problem that `judge new` or `judge fetch` made, and says what to do next.
pub fn made(problem: &NewProblem) {
    let NewProblem { folder, draft, .. } = problem;
    let short_name = quoted(&problem.short_name);
    Stream::Results.line(Tone::Good, "made", &format!(" problems/{folder}"));
    if draft.is_interactive {
        row("program", "talks to an interactor on stdin and stdout");
    } else {
        binding_rows(&draft.binding);
    }
    row("settings", &draft.settings.join(", "));
    for guess in &draft.guesses {
        row("", guess);
    }
    if let Some(difficulty) = draft.labels.difficulty {
        row("level", &difficulty.to_string());
    }
    if !draft.labels.tags.is_empty() {
        row("tags", &draft.labels.tags.join(", "));
    }
    if let Some(file) = &draft.own_starter {
        row("starter", file);
    }
    if let Some(reason) = draft.answers.needs_checker {
        checker_rows(reason);
    }
    if draft.is_interactive {
        interactor_rows(folder);
    }
    for used in &problem.crates {
        row("crate", &format!("{}, as on the site; cargo downloads it once", used.dependency()));
    }
    match draft.examples.len() {
        0 => row("cases", &format!("none; save some with `{} add {short_name}`", judge())),
        count => row("cases", &format!("{} in testdata/{folder}", counted(count, "example"))),
    }
    if let Some(doubts) = &problem.doubts {
        constraints_rows(doubts);
    } else if draft.has_generator() {
        row("stress", &format!("takes its inputs from {INPUTS_FILE}"));
    }
    if draft.is_solved {
        line(&format!("\nThe solution is in problems/{folder}/src/main.rs. Next, run:"));
    } else {
        line(&format!("\nNext, write the solution in problems/{folder}/src/main.rs, then run:"));
    }
    line(&format!("  {} test {short_name}", judge()));
}

fn binding_rows(binding: &Binding) {
    match binding.kind {
        ProblemKind::Class => {
            let methods: Vec<&str> =
                binding.functions.iter().map(|method| method.name.as_str()).collect();
            row("class", &format!("{}, with {}", binding.owner, methods.join(", ")));
        }
        ProblemKind::Function => row("function", &binding_line::target(binding)),
        ProblemKind::Stdin => row("program", "reads stdin; its output is compared token by token"),
    }
    if let Some(adapter) = binding.known_adapter() {
        row("adapter", &format!("{}: {}", adapter.name, adapter.summary));
    } else if binding.adapter.is_some() {
        row("adapter", "the judge does not know this hidden API; to have the cases judged,");
        row("", &format!("replace each `todo!` in {ADAPTER_FILE}"));
    }
}

fn checker_rows(reason: CheckerReason) {
    let reason = match reason {
        CheckerReason::AnyValid => "any valid answer is right",
        CheckerReason::Random => "they are random",
    };
    row("answers", &format!("{reason}, so one that differs may still be right;"));
    row("", "to have them judged, fill in the checker in src/checker.rs");
}

fn interactor_rows(folder: &str) {
    row("dialogue", "the problem is interactive; to have it judged, fill in src/interactor.rs,");
    row("", &format!("and put the hidden data that it reads in testdata/{folder}/NAME.in"));
}

fn constraints_rows(doubts: &[Doubt]) {
    let ending = if doubts.is_empty() { ", all understood" } else { "" };
    row("stress", &format!("takes its inputs from {CONSTRAINTS_FILE}{ending}"));
    for doubt in doubts {
        row("", &super::stress::described(CONSTRAINTS_FILE, doubt));
    }
}

/// Says which of the user's own starters `judge listen` has found, or where to put one.
pub fn starters(survey: &StarterSurvey) {
    let folder = own_starters::FOLDER;
    if survey.programs.is_empty() {
        console::note(&format!(
            "to start from your own program, save it as {folder}/{ANY_CONTEST}.rs, \
             or for one site as atcoder.rs or the like"
        ));
    } else {
        console::note(&format!("your starters in {folder}: {}", survey.programs.join(", ")));
    }
    for fault in &survey.faults {
        console::warning(fault);
    }
}

/// Prints one line for a problem that the browser sent, then what was chosen for it, and any warnings.
pub fn received(received: &ReceivedProblem, payload: &Payload) {
    let folder = &received.problem.name;
    if !received.is_new {
        line(&format!("kept problems/{folder}/src/main.rs  (sent before)"));
        return;
    }
    let mut facts = counted(payload.samples.len(), "sample");
    if let Some(time) = payload.limits.time_ms {
        facts += &format!(", {time} ms");
    }
    if let Some(memory) = payload.limits.memory_mb {
        facts += &format!(", {memory} MiB");
    }
    Stream::Results.line(Tone::Good, "made", &format!(" problems/{folder}/src/main.rs  ({facts})"));
    for note in &received.choices.notes {
        line(&format!("  {note}"));
    }
    if let Some(fault) = &received.choices.starter_fault {
        console::warning(&format!("{folder} did not get your starter: {fault}"));
    }
    if let Some(note) = &payload.unjudged {
        console::warning(&format!("{folder}: {note}"));
    }
    if payload.io.is_interactive {
        interactor_rows(folder);
    } else if payload.samples.is_empty() {
        console::warning(&format!("no sample came; save some with `{} add {folder}`", judge()));
    }
}

/// Says what `judge add` did with a case. It shows a saved case, so that the user notices at once
/// if the text was misread.
pub fn added(problem: &str, case: &CaseText, added: &AddedCase) {
    match added {
        AddedCase::AlreadySaved(name) => {
            line(&format!("already saved as testdata/{problem}/{name}.in"));
        }
        AddedCase::Kept(name) => {
            line(&format!("kept testdata/{problem}/{name}.in, which is no longer doubtful"));
        }
        AddedCase::Dialogue(name) => {
            Stream::Results.line(Tone::Good, "saved", &format!(" testdata/{problem}/{name}.in"));
            row(
                "dialogue",
                &format!("not judged; if this is hidden data, delete {name}.{DIALOGUE_EXTENSION}"),
            );
        }
        AddedCase::Saved(name) => {
            Stream::Results.line(Tone::Good, "saved", &format!(" testdata/{problem}/{name}.in"));
            row("input", &preview(&case.input));
            match &case.answer {
                Some(answer) => row("expected", &preview(answer)),
                None => row("expected", "none was given, so there is no .out"),
            }
        }
    }
}

/// Says what `judge add` did with the constraints of a statement.
pub fn added_constraints(problem: &str, added: &AddedConstraints) {
    let file = format!("problems/{problem}/{CONSTRAINTS_FILE}");
    match added {
        AddedConstraints::Saved(doubts) => {
            Stream::Results.line(Tone::Good, "saved", &format!(" {file}"));
            for doubt in doubts {
                row("doubt", &super::stress::described(CONSTRAINTS_FILE, doubt));
            }
        }
        AddedConstraints::AlreadySaved => line(&format!("already saved as {file}")),
        AddedConstraints::NotSaved => console::note(&format!(
            "the statement's constraints are not saved, since {file} is never overwritten; \
             to get them, move that file away and add the text again"
        )),
    }
}

/// Returns a text as one short line.
fn preview(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let joined = lines.join("  ");
    if let [_, .., last] = lines.as_slice()
        && joined.chars().count() > PREVIEW_WIDTH
    {
        let start = clip(&joined, PREVIEW_START);
        return format!("{start}  {}  ({} lines)", clip(last, PREVIEW_LAST_LINE), lines.len());
    }
    clip(&joined, PREVIEW_WIDTH)
}

fn row(label: &str, text: &str) {
    line(&format!("  {label:<10}{text}"));
}
