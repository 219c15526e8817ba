//! What a translator is told.

use std::fmt;

/// Each line names a file, and a message or a passage in it.
#[derive(Debug, Default)]
pub struct Report {
    /// Mistakes, which stop the build.
    pub faults: Vec<String>,
    /// What is missing or out of date, which only stays in English.
    pub gaps: Vec<String>,
}

impl Report {
    pub(crate) fn about(&mut self, file: String) -> FileReport<'_> {
        FileReport { report: self, file }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.gaps.iter().try_for_each(|gap| writeln!(f, "warning: {gap}"))?;
        self.faults.iter().try_for_each(|fault| writeln!(f, "error: {fault}"))
    }
}

pub struct FileReport<'a> {
    report: &'a mut Report,
    file: String,
}

impl FileReport<'_> {
    pub fn fault(&mut self, what: &str) {
        self.report.faults.push(format!("{}: {what}", self.file));
    }

    pub fn gap(&mut self, what: &str) {
        self.report.gaps.push(format!("{}: {what}", self.file));
    }
}
