//! Follows a dialogue to its end, and notes which side stopped first.

use super::side::{Event, Side};
use super::{Dialogue, DialogueEnd, Interruption, Speaker};
use crate::os::{Ending, Usage};
use crate::run::process::{self, Sleep, TICK};
use std::io::{self, PipeWriter};
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

/// An interactor that has slept for this long after the solution's end is waiting for more output.
const GRACE: Duration = Duration::from_millis(20);
/// How long to wait for the pipes to close at the end. A process that has left its group may hold one.
const LINGER: Duration = Duration::from_secs(1);

/// A dialogue that is going on.
pub struct Supervisor<'a> {
    dialogue: &'a Dialogue,
    start: Instant,
    /// How long both sides ran. It is zero until one of them has ended.
    time_together: Duration,
    solution: Side,
    interactor: Side,
    /// Until this is dropped, the interactor does not see the end of the solution's output.
    to_interactor: Option<PipeWriter>,
    /// When a side last ended, or the interactor was last seen to wait for something other than input.
    last_event: Instant,
    interruption: Option<Interruption>,
    was_left_waiting: bool,
    has_surplus: bool,
}

impl<'a> Supervisor<'a> {
    pub fn new(
        dialogue: &'a Dialogue,
        solution: Side,
        interactor: Side,
        to_interactor: PipeWriter,
    ) -> Self {
        Self {
            dialogue,
            start: Instant::now(),
            time_together: Duration::ZERO,
            solution,
            interactor,
            to_interactor: Some(to_interactor),
            last_event: Instant::now(),
            interruption: None,
            was_left_waiting: false,
            has_surplus: false,
        }
    }

    /// The result has no transcript yet.
    pub fn run(
        mut self,
        sender: Sender<Event>,
        events: &Receiver<Event>,
    ) -> io::Result<DialogueEnd> {
        let (solution, interactor) = loop {
            match events.recv_timeout(TICK) {
                Ok(Event::Ended(speaker, usage)) => {
                    let usage = usage.inspect_err(|_| self.kill_both())?;
                    self.on_end(speaker, usage, sender.clone());
                }
                Ok(event) => self.on_note(&event),
                Err(_) => self.look_at_sleep(),
            }
            if let (Some(solution), Some(interactor)) = (self.solution.usage, self.interactor.usage)
            {
                break (solution, interactor);
            }
        };
        // The channel closes when every thread has reached the end of its pipe.
        drop(sender);
        while let Ok(event) = events.recv_timeout(LINGER) {
            self.on_note(&event);
        }
        let Self { interruption, was_left_waiting, has_surplus, .. } = self;
        let transcript = None;
        Ok(DialogueEnd {
            solution,
            interactor,
            interruption,
            was_left_waiting,
            has_surplus,
            transcript,
        })
    }

    fn on_end(&mut self, speaker: Speaker, usage: Usage, events: Sender<Event>) {
        self.last_event = Instant::now();
        self.time_together = self.start.elapsed();
        match speaker {
            Speaker::Solution => {
                self.solution.end(usage, Speaker::Interactor, events);
                // The grace takes time, which a dialogue that is not recorded does not spare.
                if usage.ending == Ending::Exit(0) && self.dialogue.recorded_writes.is_none() {
                    self.hang_up();
                }
            }
            Speaker::Interactor => {
                self.interactor.end(usage, Speaker::Solution, events);
                self.to_interactor = None;
                if usage.ending != Ending::Exit(self.dialogue.accepting_status) {
                    self.solution.process.kill();
                }
            }
        }
    }

    fn on_note(&mut self, event: &Event) {
        match event {
            Event::TooLong => self.interrupt(Interruption::TooLong),
            Event::Unheard(Speaker::Solution) => self.has_surplus = true,
            Event::Unheard(Speaker::Interactor) | Event::Ended(..) => {}
        }
    }

    fn look_at_sleep(&mut self) {
        let sides = [&self.solution, &self.interactor];
        let sleeps: Vec<_> = sides.iter().filter_map(|side| side.process.sleep()).collect();
        let Some(unbroken) = sleeps.iter().map(|sleep| sleep.unbroken).min() else { return };
        let interactor_runs = self.interactor.usage.is_none();
        let will_wake =
            interactor_runs && !unbroken.is_zero() && self.interactor.process.will_wake();
        if will_wake {
            self.last_event = Instant::now();
        }
        let silence = unbroken.min(self.last_event.elapsed());
        let solution_ended = self.solution.usage.is_some();
        if solution_ended && self.to_interactor.is_some() && silence >= GRACE {
            self.hang_up();
        } else if silence > self.dialogue.patience || self.naps_too_long(&sleeps) {
            self.interrupt(match interactor_runs {
                true if solution_ended || will_wake => Interruption::InteractorHung,
                true => Interruption::Deadlock,
                false => Interruption::SolutionHung,
            });
        }
    }

    /// Short naps in an endless loop never reach the patience, so all sleep together has a limit too.
    fn naps_too_long(&self, sleeps: &[Sleep]) -> bool {
        let elapsed = self.start.elapsed();
        let awake: Duration = sleeps.iter().map(|sleep| elapsed.saturating_sub(sleep.total)).sum();
        let limit = self.dialogue.solution.limits.map_or(Duration::MAX, process::sleep_limit);
        elapsed.saturating_sub(awake + self.time_together) > limit
    }

    /// Lets the interactor see the end of the solution's output.
    fn hang_up(&mut self) {
        self.last_event = Instant::now();
        self.was_left_waiting |= self.to_interactor.take().is_some();
    }

    fn interrupt(&mut self, interruption: Interruption) {
        self.interruption.get_or_insert(interruption);
        self.kill_both();
    }

    fn kill_both(&self) {
        self.solution.process.kill();
        self.interactor.process.kill();
    }
}
