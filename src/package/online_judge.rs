//! The judges that teachers know by name, and what each wants.

use super::formats::PackageFormat;
use super::problem::Problem;
use crate::language::{Fact, Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum OnlineJudge {
    Hydro,
    Hustoj,
    QingdaoU,
    Luogu,
    Dmoj,
    Domjudge,
    Kattis,
    Bapctools,
    Other,
}

impl OnlineJudge {
    pub fn all() -> impl Iterator<Item = Self> {
        <Self as clap::ValueEnum>::value_variants().iter().copied()
    }

    pub fn format(self) -> PackageFormat {
        match self {
            Self::Hydro => PackageFormat::Hydro,
            Self::Hustoj | Self::QingdaoU => PackageFormat::Fps,
            Self::Luogu => PackageFormat::Luogu,
            Self::Dmoj => PackageFormat::Dmoj,
            Self::Domjudge | Self::Kattis => PackageFormat::Kattis,
            Self::Bapctools => PackageFormat::Kattis2025,
            Self::Other => PackageFormat::Flat,
        }
    }

    /// Says whether the judge takes a folder. Otherwise it takes one file, which is a zip if the
    /// format has several.
    pub fn takes_a_folder(self) -> bool {
        matches!(self, Self::Dmoj | Self::Kattis | Self::Bapctools)
    }

    /// The instructions for uploading a package, with a numbered step on each line.
    pub fn upload_steps(self, seconds: usize) -> Message {
        let megabytes = Problem::MEGABYTES;
        match self {
            Self::Hydro => message!("upload-hydro"),
            Self::Hustoj => message!("upload-hustoj"),
            Self::QingdaoU => message!("upload-qingdaou"),
            Self::Luogu => message!("upload-luogu"),
            Self::Dmoj => message!("upload-dmoj", seconds, megabytes),
            Self::Domjudge => message!("upload-domjudge"),
            Self::Kattis => message!("upload-kattis"),
            Self::Bapctools => message!("upload-bapctools"),
            Self::Other => message!("upload-other"),
        }
    }
}

impl Fact for OnlineJudge {
    fn message(&self) -> Message {
        match self {
            Self::Hydro => "Hydro".into(),
            Self::Hustoj => "HUSTOJ".into(),
            Self::QingdaoU => message!("judge-qingdaou"),
            Self::Luogu => message!("judge-luogu"),
            Self::Dmoj => "DMOJ".into(),
            Self::Domjudge => "DOMjudge".into(),
            Self::Kattis => "Kattis".into(),
            Self::Bapctools => "BAPCtools".into(),
            Self::Other => message!("judge-other"),
        }
    }
}
