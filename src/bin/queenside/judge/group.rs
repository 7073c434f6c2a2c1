//! Ends a process together with all that it starts.

use std::io;
use std::process::{Child, Command, ExitStatus};

/// A process and its descendants, which all end when it is dropped.
pub struct Group {
    child: Child,
    #[cfg(unix)]
    _watchdog: unix::Watchdog,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        let _watchdog = unix::Watchdog::over(command)?;
        Ok(Self {
            child: command.spawn()?,
            #[cfg(unix)]
            _watchdog,
        })
    }

    /// How the first process ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        #[cfg(windows)]
        if self.status().is_none() {
            let id = self.child.id().to_string();
            _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output();
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    /// A shell that leads the process group, and kills it once a pipe from us closes. So no
    /// endless loop outlives us, even if we are killed.
    pub struct Watchdog {
        shell: Child,
        #[cfg(target_os = "linux")]
        _orphans: super::linux::Orphans,
    }

    impl Watchdog {
        pub fn over(command: &mut Command) -> io::Result<Self> {
            #[cfg(target_os = "linux")]
            let _orphans = super::linux::Orphans::adopt();
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
            let shell =
                shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
            command.process_group(Pid::from_child(&shell).as_raw_pid());
            Ok(Self {
                shell,
                #[cfg(target_os = "linux")]
                _orphans,
            })
        }
    }

    impl Drop for Watchdog {
        fn drop(&mut self) {
            _ = kill_process_group(Pid::from_child(&self.shell), Signal::KILL);
            _ = self.shell.wait();
        }
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::sync::LazyLock;

    use procfs_core::FromRead;
    use procfs_core::process::Stat;
    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// The children that we had before any solution, such as the `tee` of `> >(tee log)`.
    static INHERITED: LazyLock<Vec<Pid>> = LazyLock::new(children);

    /// A descendant can leave the process group, as `timeout` and `setsid` do. Linux hands it to us
    /// once its parent has ended, and dropping this kills it.
    pub struct Orphans {
        spared: Vec<Pid>,
    }

    impl Orphans {
        pub fn adopt() -> Self {
            // Inherited children could hand us orphans that are not the solution's.
            _ = process::set_child_subreaper(INHERITED.is_empty().then(process::getpid));
            Self { spared: INHERITED.clone() }
        }
    }

    impl Drop for Orphans {
        fn drop(&mut self) {
            while let Some(orphan) = children().into_iter().find(|it| !self.spared.contains(it)) {
                if process::kill_process(orphan, Signal::KILL).is_err()
                    || process::waitpid(Some(orphan), WaitOptions::empty()).is_err()
                {
                    self.spared.push(orphan);
                }
            }
        }
    }

    fn children() -> Vec<Pid> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let all = entries.filter_map(|entry| Stat::from_file(entry.path().join("stat")).ok());
        let ours = all.filter(|it| it.ppid == process::getpid().as_raw_pid());
        ours.filter_map(|it| Pid::from_raw(it.pid)).collect()
    }
}
