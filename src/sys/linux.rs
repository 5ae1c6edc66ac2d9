//! What only Linux offers. Elsewhere each reading is absent, and only wall time limits a worker.

use std::fs;
use std::os::fd::BorrowedFd;
use std::time::Duration;

/// Readings of a running process.
#[derive(Clone, Copy)]
pub struct Usage(pub(super) u32);

impl Usage {
    /// CPU time of all its threads.
    #[cfg(target_os = "linux")]
    pub fn cpu(self) -> Option<Duration> {
        let mut clock = 0;
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: both calls write only to the locals that they are given.
        let read = unsafe {
            libc::clock_getcpuclockid(self.0.cast_signed(), &mut clock) == 0
                && libc::clock_gettime(clock, &mut time) == 0
        };
        read.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }

    #[cfg(not(target_os = "linux"))]
    pub fn cpu(self) -> Option<Duration> {
        None
    }

    /// How long its threads were ready to run but had no core.
    pub fn starved(self) -> Duration {
        let wait = |stat: String| stat.split(' ').nth(1)?.parse::<u64>().ok();
        Duration::from_nanos(of_each_thread(&self.0.to_string(), "schedstat").filter_map(wait).sum())
    }

    /// The most bytes that it has had resident.
    pub fn peak_memory(self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0)).ok()?;
        let kibibytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes << 10)
    }
}

fn of_each_thread(process: &str, file: &'static str) -> impl Iterator<Item = String> + use<> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| fs::read_to_string(thread.path().join(file)).ok())
}

pub(super) fn children() -> Vec<u32> {
    let lists: String = of_each_thread("self", "children").collect();
    lists.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

/// Makes orphaned descendants our children, so that even those that left their group can be found.
pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: the call takes no pointers.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
    }
}

/// Has the allocator keep freed memory, which the next wave of cases would otherwise fault in again.
pub fn keep_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the calls take no pointers.
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, 64 << 20);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 4 << 20);
        libc::mallopt(libc::M_TOP_PAD, 1 << 20);
    }
}

/// Lets a large board cross the pipe in one write. Failing to only costs time.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub(super) fn widen(pipe: BorrowedFd<'_>) {
    #[cfg(target_os = "linux")]
    // SAFETY: the descriptor is open, and the call takes no pointers.
    unsafe {
        libc::fcntl(std::os::fd::AsRawFd::as_raw_fd(&pipe), libc::F_SETPIPE_SZ, 512 << 10);
    }
}
