//! A data folder on a small file system. Mounting one takes root on Linux; elsewhere these skip.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    process::Command,
};

use countersign::proto::Issue;
use tonic::Code;

use crate::{
    site::{Site, assert_says, refusal},
    support::{eventually, kill_postgres, scratch},
};

struct SmallDisk(PathBuf);

impl SmallDisk {
    fn mount() -> Option<Self> {
        let folder = scratch();
        let mut mount = Command::new("mount");
        mount.args(["-t", "tmpfs", "-o", "size=96m", "tmpfs"]).arg(&folder);
        if mount.output().is_ok_and(|output| output.status.success()) {
            return Some(Self(folder));
        }
        // Written directly, because the test runner hides what a passing test prints.
        io::stderr().write_all(b"skipping a full-disk test: cannot mount a tmpfs\n").unwrap();
        None
    }

    fn site(&self) -> Site {
        Site::at(self.0.join("data"))
    }

    fn fill(&self) {
        let mut ballast = File::create(self.0.join("ballast")).unwrap();
        let full = io::copy(&mut io::repeat(1), &mut ballast).unwrap_err();
        assert_eq!(full.kind(), io::ErrorKind::StorageFull);
    }

    fn free(&self) {
        fs::remove_file(self.0.join("ballast")).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        let _ = Command::new("umount").arg("--lazy").arg(&self.0).status();
    }
}

/// Random, so that it does not compress.
fn bulky_issue() -> Issue {
    let description = std::iter::repeat_with(fastrand::alphanumeric).take(100_000).collect();
    Issue { description, ..Default::default() }
}

#[tokio::test]
async fn writes_are_refused_while_the_disk_is_full_and_resume_when_it_is_not() {
    let Some(disk) = SmallDisk::mount() else { return };
    let site = disk.site();
    let server = site.serve().await;
    let admin = site.admin(&server).await;
    let before = admin.create_issue(bulky_issue()).await.unwrap();

    disk.fill();
    let refused = admin.create_issue(bulky_issue()).await.map(|issue| issue.id).unwrap_err();
    assert_eq!(refused.code(), Code::Unavailable, "{refused}");
    server.logged("the disk is full").await;

    disk.free();
    eventually("writes work again", async || admin.create_issue(bulky_issue()).await.ok()).await;
    assert_eq!(admin.get_issue(&before.id).await, before);
}

#[tokio::test]
async fn a_crash_on_a_full_disk_loses_nothing() {
    let Some(disk) = SmallDisk::mount() else { return };
    let site = disk.site();
    let mut server = site.serve().await;
    let admin = site.admin(&server).await;
    let before = admin.create_issue(bulky_issue()).await.unwrap();

    // With a second link to each file, those that recovery deletes make no room for it.
    let mut link = Command::new("cp");
    assert!(
        link.arg("-al").arg(site.cluster()).arg(disk.0.join("links")).status().unwrap().success()
    );
    disk.fill();
    kill_postgres(site.path());
    assert_eq!(server.exited().await.code(), Some(1));
    assert_says(&server.logs(), "the disk is full");

    disk.free();
    server.restart().await;
    assert_eq!(admin.get_issue(&before.id).await, before);
}

#[tokio::test]
async fn a_first_start_on_a_full_disk_says_so_and_works_once_there_is_room() {
    let Some(disk) = SmallDisk::mount() else { return };
    let site = disk.site();
    disk.fill();
    assert_says(&refusal(site.command().await).await, "the disk is full");

    disk.free();
    let server = site.serve().await;
    site.admin(&server).await.new_issue().await;
}
