//! Reads a problem as the Competitive Companion extension sends it, and as cph saves it. It has no statement.

use serde::Deserialize;

use super::sections::{Sample, Sections, without_letter};
use crate::import::Draft;
use crate::import::text::clean;
use crate::model::{Diagnostic, Limits, parse_bytes, parse_duration};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Companion {
    name: String,
    tests: Vec<Test>,
    #[serde(default)]
    interactive: bool,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In mebibytes.
    memory_limit: Option<f64>,
    input: Option<Stream>,
    output: Option<Stream>,
    /// The solution's path on the machine on which cph saved the file.
    #[serde(default)]
    pub src_path: String,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Stream {
    r#type: String,
}

impl Companion {
    pub fn read(json: &[u8]) -> Result<Companion, Diagnostic> {
        serde_json::from_slice(json).map_err(|error| {
            Diagnostic::new(format!("it is not a problem from Competitive Companion: {error}"))
        })
    }

    pub fn draft(&self) -> Result<Draft, Diagnostic> {
        if self.input.iter().chain(&self.output).any(|stream| !stream.r#type.starts_with("std")) {
            return Err(Diagnostic::new(
                "this problem reads or writes named files, and those are not supported",
            ));
        }
        let usual = Limits::default();
        let time = self.time_limit.and_then(|time| parse_duration(&format!("{time}ms")).ok());
        let memory = self.memory_limit.and_then(|memory| parse_bytes(&memory.to_string()).ok());
        let sample = |test: &Test| Sample {
            input: test.input.replace("\r\n", "\n"),
            output: Some(test.output.replace("\r\n", "\n")),
        };
        super::draft(Sections {
            title: Some(without_letter(clean(&self.name).lines().next().unwrap_or_default())),
            limits: Limits {
                time: time.unwrap_or(usual.time),
                memory: memory.unwrap_or(usual.memory),
                ..usual
            },
            // cph saves a test before its answer has been typed.
            samples: self.tests.iter().filter(|test| !test.output.trim().is_empty()).map(sample).collect(),
            is_interactive: self.interactive,
            ..Sections::default()
        })
    }
}
