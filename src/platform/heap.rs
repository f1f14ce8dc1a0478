//! Has the C library give back the memory of a level that has been left.

/// By default glibc keeps a heap for each thread and, once a large block has been freed, keeps such
/// blocks too. Levels load on threads and pictures are large, so that holds some 7 MB for nothing.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn keep_small() {
    // Such a block gets pages of its own: a level's larger pictures, but few of a frame's lists.
    const LARGE: i32 = 192 << 10;
    let settings = [
        (libc::M_ARENA_MAX, 1),
        (libc::M_MMAP_THRESHOLD, LARGE),
        (libc::M_TRIM_THRESHOLD, 1 << 20),
    ];
    for (setting, value) in settings {
        // SAFETY: it takes two numbers, and changes only where later blocks are put.
        unsafe { libc::mallopt(setting, value) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn keep_small() {}
