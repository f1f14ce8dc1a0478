//! Has the C library give back the memory of a level that has been left.

/// By default glibc keeps a heap for each thread and, once a large block has been freed, keeps such
/// blocks too. Levels load on threads and pictures are large, so that holds some 8 MB for nothing.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn keep_small() {
    // Above all that a frame allocates, so that no frame waits for fresh pages.
    const LARGE: i32 = 1 << 20;
    let settings =
        [(libc::M_ARENA_MAX, 1), (libc::M_MMAP_THRESHOLD, LARGE), (libc::M_TRIM_THRESHOLD, LARGE)];
    for (setting, value) in settings {
        // SAFETY: it takes two numbers, and changes only where later blocks are put.
        unsafe { libc::mallopt(setting, value) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn keep_small() {}
