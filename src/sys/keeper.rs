//! Makes sure that no process outlives the judge, even when the judge is killed outright.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::linux;

static KEEPER: Mutex<Option<Child>> = Mutex::new(None);

fn keeper() -> MutexGuard<'static, Option<Child>> {
    KEEPER.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn start() -> io::Result<()> {
    let mut keeper = keeper();
    if keeper.is_none() {
        linux::adopt_orphans();
        let mut command = Command::new("/bin/sh");
        command.args(["-c", include_str!("keeper.sh")]).process_group(0);
        *keeper = Some(command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
    }
    Ok(())
}

pub(super) fn tell(verb: &str, group: u32) {
    if let Some(pipe) = keeper().as_mut().and_then(|keeper| keeper.stdin.as_mut()) {
        // The keeper is a backstop: if someone has killed it, judging can go on.
        let _ = pipe.write_all(format!("{verb} {group}\n").as_bytes());
    }
}

/// Kills and reaps whatever solutions left behind. No [`Group`](super::Group) may be alive.
pub fn sweep() {
    let Some(keeper) = keeper().as_ref().map(Child::id) else { return };
    // Each orphan's death can hand over its own children.
    while let Some(orphan) = linux::children().into_iter().find(|&pid| pid != keeper) {
        // SAFETY: neither call touches our memory, and the id of an unreaped child cannot be reused.
        let reaped = unsafe {
            libc::kill(orphan.cast_signed(), libc::SIGKILL) == 0
                && libc::waitpid(orphan.cast_signed(), std::ptr::null_mut(), 0) > 0
        };
        if !reaped {
            break;
        }
    }
}

/// Leaves no process behind, the keeper included.
pub fn shut_down() {
    sweep();
    if let Some(mut keeper) = keeper().take() {
        let _ = keeper.wait();
    }
}
