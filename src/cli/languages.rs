//! Reads the user's own languages. They hold commands, so they come only from the user's configuration folder.

use std::env;
use std::path::{Path, PathBuf};

use crate::model::Diagnostic;
use crate::{lang, sys, workspace};

const MAX_BYTES: u64 = 1 << 20;

pub fn load() -> Result<(), Diagnostic> {
    // A relative folder would lead into whatever workspace the user stands in.
    let folders =
        [env::var_os("XDG_CONFIG_HOME").map(PathBuf::from), env::home_dir().map(|home| home.join(".config"))];
    let folder = folders.into_iter().flatten().find(|folder| folder.is_absolute());
    let path = folder.map(|folder| folder.join("gridjudge/languages.yaml")).filter(|path| path.exists());
    let Some(path) = path else { return Ok(()) };
    define(&path).map_err(|diagnostic| diagnostic.in_file(path.display().to_string()))
}

fn define(path: &Path) -> Result<(), Diagnostic> {
    let help = "docs/programs.md shows how to add a language";
    let text = sys::read_text(path, MAX_BYTES)
        .map_err(|error| Diagnostic::new(format!("cannot read it: {error}")).help(help))?;
    let definitions: Option<_> = workspace::settings(&text, help)?;
    lang::whole::define(definitions.unwrap_or_default()).map_err(|why| Diagnostic::new(why).help(help))
}
