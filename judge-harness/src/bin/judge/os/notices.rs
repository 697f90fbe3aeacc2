//! The system's own word that something in a folder has changed. Only Linux gives it here, and not
//! on every disk nor for any number of folders, so it can speed up looking and never replace it.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Stands for a folder in a notice.
pub type Tag = i32;

pub struct Notices {
    source: Arc<File>,
    tags: Receiver<Tag>,
}

impl Notices {
    pub fn open() -> Option<Self> {
        let (source, (sender, tags)) = (Arc::new(system::open()?), mpsc::channel());
        let mut reader = Arc::clone(&source);
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length) = reader.read(&mut buffer) {
                // An event is four numbers, a tag first and the length of a name last, and that name.
                let mut events = &buffer[..length];
                while let Some((&[a, b, c, d, .., w, x, y, z], rest)) =
                    events.split_first_chunk::<16>()
                {
                    let _ = sender.send(Tag::from_ne_bytes([a, b, c, d]));
                    events = &rest[u32::from_ne_bytes([w, x, y, z]) as usize..];
                }
            }
        });
        Some(Self { source, tags })
    }

    /// For the folder's own entries. To ask again gives the same tag.
    pub fn ask_for(&self, folder: &Path) -> Option<Tag> {
        system::add(&self.source, folder)
    }

    /// Gives those that have come, or waits up to `patience` for one.
    pub fn wait(&self, patience: Duration) -> Vec<Tag> {
        self.tags.recv_timeout(patience).into_iter().chain(self.tags.try_iter()).collect()
    }
}

#[cfg(target_os = "linux")]
mod system {
    use super::{File, Path, Tag};
    use std::ffi::{CString, c_char, c_int};
    use std::os::fd::{AsRawFd, FromRawFd};

    const IN_CLOEXEC: c_int = 0o2_000_000;
    /// An entry is closed after writing, moved out or in, made, or deleted.
    const CHANGES: u32 = 0x8 | 0x40 | 0x80 | 0x100 | 0x200;

    unsafe extern "C" {
        safe fn inotify_init1(flags: c_int) -> c_int;
        fn inotify_add_watch(source: c_int, path: *const c_char, mask: u32) -> c_int;
    }

    pub fn open() -> Option<File> {
        let source = inotify_init1(IN_CLOEXEC);
        // SAFETY: the descriptor is open, and nothing else owns it.
        (source >= 0).then(|| unsafe { File::from_raw_fd(source) })
    }

    pub fn add(source: &File, folder: &Path) -> Option<Tag> {
        let path = CString::new(folder.as_os_str().as_encoded_bytes()).ok()?;
        // SAFETY: the path ends in a zero, and outlives the call.
        let tag = unsafe { inotify_add_watch(source.as_raw_fd(), path.as_ptr(), CHANGES) };
        (tag >= 0).then_some(tag)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use super::{File, Path, Tag};

    pub fn open() -> Option<File> {
        None
    }

    pub fn add(_: &File, _: &Path) -> Option<Tag> {
        None
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::Notices;
    use std::time::Duration;
    use std::{env, fs, process};

    #[test]
    fn a_notice_names_the_folder_that_was_written_in() {
        let outer = env::temp_dir().join(format!("judge-notices-{}", process::id()));
        let inner = outer.join("inner");
        fs::create_dir_all(&inner).unwrap();
        let notices = Notices::open().unwrap();
        let tags = [&outer, &inner].map(|folder| notices.ask_for(folder).unwrap());
        fs::write(inner.join("a file with a long name"), "").unwrap();
        fs::write(outer.join("b"), "").unwrap();
        let mut heard = Vec::new();
        while heard.len() < 4 {
            heard.push(notices.tags.recv_timeout(Duration::from_secs(60)).unwrap());
        }
        fs::remove_dir_all(outer).unwrap();
        // Each file is made, and then closed.
        assert_eq!(heard, [tags[1], tags[1], tags[0], tags[0]]);
    }
}
