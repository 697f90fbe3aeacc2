//! Receives the system's notifications of changes in folders.
//!
//! Only Linux's inotify is used. It misses changes on some file systems, and the number of folders
//! is limited. So notifications can make polling react sooner, but they cannot replace it.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

/// Identifies a watched folder. Inotify calls this a watch descriptor.
pub type FolderId = i32;

pub struct Notifier {
    inotify: Arc<File>,
    changed_folders: Receiver<FolderId>,
}

impl Notifier {
    /// Returns `None` if the system gives no notifications.
    pub fn open() -> Option<Self> {
        let inotify = Arc::new(system::open()?);
        let (sender, changed_folders) = mpsc::channel();
        let events = Arc::clone(&inotify);
        thread::spawn(move || forward_events(&events, &sender));
        Some(Self { inotify, changed_folders })
    }

    /// Watches a folder's own entries, without its subfolders. A second call gives the same id.
    pub fn watch(&self, folder: &Path) -> Option<FolderId> {
        system::add_watch(&self.inotify, folder)
    }

    /// Returns the folders that have changed. If there are none yet, waits up to `timeout` for one.
    pub fn wait(&self, timeout: Duration) -> Vec<FolderId> {
        let first = self.changed_folders.recv_timeout(timeout).ok();
        first.into_iter().chain(self.changed_folders.try_iter()).collect()
    }
}

/// Reads inotify's events, and sends the folder of each one.
fn forward_events(mut inotify: &File, sender: &Sender<FolderId>) {
    let mut buffer = [0; 4096];
    while let Ok(length) = inotify.read(&mut buffer) {
        let mut events = &buffer[..length];
        // An event is a header of four 32-bit fields, and then a file name.
        while let Some((header, rest)) = events.split_first_chunk::<16>()
            && let ([folder, _mask, _cookie, name_length], _) = header.as_chunks::<4>()
        {
            let _ = sender.send(FolderId::from_ne_bytes(*folder));
            events = &rest[u32::from_ne_bytes(*name_length) as usize..];
        }
    }
}

#[cfg(target_os = "linux")]
mod system {
    use super::{File, FolderId, Path};
    use std::ffi::{CString, c_char, c_int};
    use std::os::fd::{AsRawFd, FromRawFd};

    const IN_CLOEXEC: c_int = 0o2_000_000;
    const IN_CLOSE_WRITE: u32 = 0x8;
    const IN_MOVED_FROM: u32 = 0x40;
    const IN_MOVED_TO: u32 = 0x80;
    const IN_CREATE: u32 = 0x100;
    const IN_DELETE: u32 = 0x200;
    const CHANGES: u32 = IN_CLOSE_WRITE | IN_MOVED_FROM | IN_MOVED_TO | IN_CREATE | IN_DELETE;

    unsafe extern "C" {
        safe fn inotify_init1(flags: c_int) -> c_int;
        fn inotify_add_watch(inotify: c_int, path: *const c_char, mask: u32) -> c_int;
    }

    pub fn open() -> Option<File> {
        let descriptor = inotify_init1(IN_CLOEXEC);
        if descriptor < 0 {
            return None;
        }
        // SAFETY: the descriptor is open, and nothing else owns it.
        Some(unsafe { File::from_raw_fd(descriptor) })
    }

    pub fn add_watch(inotify: &File, folder: &Path) -> Option<FolderId> {
        let path = CString::new(folder.as_os_str().as_encoded_bytes()).ok()?;
        // SAFETY: the path ends in a zero byte, and outlives the call.
        let id = unsafe { inotify_add_watch(inotify.as_raw_fd(), path.as_ptr(), CHANGES) };
        (id >= 0).then_some(id)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use super::{File, FolderId, Path};

    pub fn open() -> Option<File> {
        None
    }

    pub fn add_watch(_: &File, _: &Path) -> Option<FolderId> {
        None
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::Notifier;
    use std::time::Duration;
    use std::{env, fs, process};

    #[test]
    fn a_notification_names_the_folder_that_was_written_in() {
        let outer = env::temp_dir().join(format!("judge-notifier-{}", process::id()));
        let inner = outer.join("inner");
        fs::create_dir_all(&inner).unwrap();
        let notifier = Notifier::open().unwrap();
        let outer_id = notifier.watch(&outer).unwrap();
        let inner_id = notifier.watch(&inner).unwrap();
        fs::write(inner.join("a file with a long name"), "").unwrap();
        fs::write(outer.join("b"), "").unwrap();
        let mut heard = Vec::new();
        while heard.len() < 4 {
            heard.push(notifier.changed_folders.recv_timeout(Duration::from_secs(60)).unwrap());
        }
        fs::remove_dir_all(outer).unwrap();
        // Each file is created, and then closed.
        assert_eq!(heard, [inner_id, inner_id, outer_id, outer_id]);
    }
}
