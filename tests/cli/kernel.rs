//! A stand-in for a Linux that cannot confine programs.

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// Does `work` as if the kernel lacked this system call. A filter binds a thread and its children.
pub fn on_a_kernel_without(call: i64, work: impl FnOnce() + Send) {
    let (missing, processor) = (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH);
    let calls = [(call, Vec::new())].into();
    let filter =
        SeccompFilter::new(calls, SeccompAction::Allow, missing, processor.try_into().unwrap());
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            work();
        });
    });
}
