//! Makes a failing input smaller, for as long as it stays legal and fails in the same way.

use super::moves;
use super::moves::Move;
use super::probe::{Consult, PATIENCE, Probe, SLOW, Way};
use super::source::{Source, lines};
use super::values::weight;
use crate::base::error::Error;
use crate::inputs::constraints;
use judge_harness::notation::{Layout, Type, Value};
use std::time::{Duration, Instant};

/// How long an input is shrunk that hangs, one that stays large, and one that is small.
const TIMES: [Duration; 3] =
    [Duration::from_secs(1), Duration::from_secs(2), Duration::from_secs(10)];
/// The most bytes of a small input.
const SMALL: usize = 500;
/// So many candidates, or so many bytes of them, are tried at once.
const ROUND: (usize, usize) = (200, 400_000);

pub fn shrink(
    probe: &Probe<'_>,
    source: &Source<'_>,
    input: &str,
    way: &Way,
) -> Result<String, Error> {
    let is_program = probe.solution.is_program();
    let is_class = matches!(probe.solution.layout(), Layout::Class(_));
    let consult = if *way == Way::Wrong { Consult::All } else { Consult::Light };
    let write = |values: &[Value]| if is_program { as_text(values) } else { lines(values) };
    let trees = match probe.solution.layout() {
        Layout::Function(function) if !is_program => {
            Vec::from_iter(function.parameters.iter().map(|it| it.1 == Type::Tree))
        }
        _ => Vec::new(),
    };
    let values = if is_program { Some(as_values(input)) } else { constraints::values(input) };
    let Some(mut values) = values else { return Ok(input.to_owned()) };
    // A slow input is told by a shorter wait, since each step costs one.
    let patience =
        if *way == SLOW { PATIENCE / 4 } else { PATIENCE * (1 + input.len() as u32 / 100_000) };
    let start = Instant::now();
    let has_time = |best: &str| {
        start.elapsed() < TIMES[if *way == SLOW { 0 } else { 1 + usize::from(best.len() <= SMALL) }]
    };

    // After a small gain the search goes on from that move, and around again until none works.
    let mut best = input.to_owned();
    let (mut all, mut next, mut untried) = (moves::shorter(&values, &trees), 0, usize::MAX);
    let mut list: fn(&[Value], &[bool]) -> Vec<Move> = moves::shorter;
    let mut is_short = false;
    while has_time(&best) {
        untried = untried.min(all.len());
        if untried == 0 && is_short {
            break;
        } else if untried == 0 {
            // Values are worth many tries only once nothing can be left out.
            (list, is_short) = (moves::all, true);
            (all, next, untried) = (list(&values, &trees), all.len(), usize::MAX);
            continue;
        }
        let (mut candidates, mut places, mut bytes, now) =
            (Vec::new(), Vec::new(), 0, weight(&values));
        while untried > 0 && candidates.len() < ROUND.0 && bytes < ROUND.1 {
            let candidate = all[next % all.len()].apply(&values);
            let candidate = candidate.filter(|it| !is_class || keeps_names(&values, it));
            if let Some(candidate) = candidate.filter(|candidate| weight(candidate) < now) {
                let text = write(&candidate);
                bytes += text.len();
                candidates.push((candidate, text));
                places.push(next % all.len());
            }
            (next, untried, bytes) = (next + 1, untried - 1, bytes + best.len() / 8);
        }
        let legal = source.allows(&candidates)?;
        let mut legal = Vec::from_iter((0..candidates.len()).filter(|&at| legal[at]));
        legal.sort_by_cached_key(|&at| weight(&candidates[at].0));
        let mut waiting = &legal[..];
        while !waiting.is_empty() && has_time(&best) {
            let inputs = Vec::from_iter(waiting.iter().map(|&at| candidates[at].1.as_str()));
            let probed = probe.probe(0, &inputs, patience, consult)?;
            if let Some(at) =
                probed.suspects.iter().find(|it| it.fails(way)).map(|it| waiting[it.at])
            {
                (values, best) = candidates.swap_remove(at);
                next = if weight(&values).0 < now.0 - now.0 / 8 { 0 } else { places[at] + 1 };
                (all, untried) = (list(&values, &trees), usize::MAX);
                break;
            }
            waiting = &waiting[probed.done..];
        }
    }
    Ok(best)
}

/// Calls of a class may be left out, and none is renamed.
fn keeps_names(old: &[Value], new: &[Value]) -> bool {
    let ([Value::List(old), ..], [Value::List(new), ..]) = (old, new) else { return false };
    new.first() == old.first() && new.iter().all(|name| old.contains(name))
}

/// A program's input as two arguments would hold it: the words of its first line, where the counts
/// usually are, and then a list of the other lines.
fn as_values(text: &str) -> Vec<Value> {
    let word = |word: &str| match word.parse::<i64>() {
        Ok(number) if number.to_string() == word => Value::Integer(number.into()),
        _ => Value::Text(word.to_owned()),
    };
    let mut lines = text.lines().map(|line| Vec::from_iter(line.split(' ').map(word)));
    let first = lines.next().unwrap_or_default();
    first.into_iter().chain([Value::List(lines.map(Value::List).collect())]).collect()
}

fn as_text(values: &[Value]) -> String {
    let word =
        |word: &Value| if let Value::Text(text) = word { text.clone() } else { word.to_string() };
    let line = |words: &[Value]| Vec::from_iter(words.iter().map(word)).join(" ") + "\n";
    let [first @ .., Value::List(others)] = values else { return String::new() };
    let others = others
        .iter()
        .filter_map(|it| if let Value::List(words) = it { Some(line(words)) } else { None });
    line(first) + &String::from_iter(others)
}
