//! The `cornmaze` program.

fn main() -> std::process::ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    spare_address_space();
    cornmaze::run()
}

/// glibc reserves 64 MB for each thread, which under `ulimit -v` would leave none for mazes.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "the standard library cannot tune the allocator")]
fn spare_address_space() {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
    // SAFETY: `getrlimit` only writes to `limit`, and no other thread exists yet.
    unsafe {
        libc::getrlimit(libc::RLIMIT_AS, &raw mut limit);
        if limit.rlim_cur != libc::RLIM_INFINITY {
            libc::mallopt(libc::M_ARENA_MAX, 1);
            // Large grids then give their room back, instead of leaving holes in the heap.
            libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        }
    }
}
