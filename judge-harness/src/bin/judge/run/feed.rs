//! Reads a stream in the background and keeps a copy, so that it can be used before it has ended.

use judge_harness::lock::locked;
use std::io::{self, Read, Write};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// The stream ends after this much. It is one byte more than a case may have, so that
/// `text::read_stream` refuses the copy.
const MAX_BYTES: u64 = (64 << 20) + 1;

/// Each clone reads the stream from its own position.
#[derive(Clone)]
pub struct Feed {
    shared: Arc<FeedBuffer>,
    position: usize,
}

#[derive(Default)]
struct FeedBuffer {
    arrived: Mutex<Arrived>,
    changed: Condvar,
}

#[derive(Default)]
struct Arrived {
    bytes: Vec<u8>,
    /// Is set when the stream has ended or failed.
    end: Option<Result<(), io::ErrorKind>>,
}

impl Feed {
    /// Starts a thread, which may wait for the stream until the judge exits.
    pub fn of(stream: impl Read + Send + 'static) -> Self {
        let shared = Arc::new(FeedBuffer::default());
        let feed = Self { shared: Arc::clone(&shared), position: 0 };
        thread::spawn(move || {
            let end = io::copy(&mut stream.take(MAX_BYTES), &mut &*shared);
            locked(&shared.arrived).end = Some(end.map(drop).map_err(|error| error.kind()));
            shared.changed.notify_all();
        });
        feed
    }

    /// Waits until the stream ends, and returns `true`, or until it has been silent for `pause`.
    pub fn ends_without_pause(&self, pause: Duration) -> bool {
        let mut arrived = locked(&self.shared.arrived);
        while arrived.end.is_none() {
            let woken = self.shared.changed.wait_timeout(arrived, pause);
            let (now, wait) = woken.unwrap_or_else(PoisonError::into_inner);
            arrived = now;
            if wait.timed_out() {
                break;
            }
        }
        arrived.end.is_some()
    }

    /// Returns all that has arrived.
    pub fn so_far(&self) -> Vec<u8> {
        locked(&self.shared.arrived).bytes.clone()
    }
}

impl Read for Feed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_empty =
            |arrived: &mut Arrived| arrived.end.is_none() && arrived.bytes.len() == self.position;
        let arrived = self.shared.changed.wait_while(locked(&self.shared.arrived), is_empty);
        let arrived = arrived.unwrap_or_else(PoisonError::into_inner);
        let count = (&arrived.bytes[self.position..]).read(buffer)?;
        self.position += count;
        match arrived.end {
            Some(Err(kind)) if count == 0 => Err(kind.into()),
            _ => Ok(count),
        }
    }
}

impl Write for &FeedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        locked(&self.arrived).bytes.extend_from_slice(bytes);
        self.changed.notify_all();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Feed;
    use judge_harness::text;
    use std::io::{self, Read, Write};
    use std::time::Duration;

    const AN_HOUR: Duration = Duration::from_secs(3600);

    #[test]
    fn gives_what_has_arrived_and_keeps_a_copy() {
        let (reader, mut writer) = io::pipe().unwrap();
        let mut feed = Feed::of(reader);
        writer.write_all(b"1\n").unwrap();
        feed.read_exact(&mut [0; 2]).unwrap();
        assert!(!feed.ends_without_pause(Duration::ZERO));

        writer.write_all(b"2\n").unwrap();
        drop(writer);
        assert!(feed.ends_without_pause(AN_HOUR));
        assert_eq!(feed.so_far(), b"1\n2\n");
        assert_eq!(io::read_to_string(feed).unwrap(), "2\n");
    }

    #[test]
    fn an_endless_stream_is_refused_as_a_case() {
        let feed = Feed::of(io::repeat(b'y'));
        assert!(feed.ends_without_pause(AN_HOUR));
        assert!(text::read_stream(feed).is_err());
    }
}
