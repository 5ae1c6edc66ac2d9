//! Languages that run only whole programs. Each is a few lines of data: ours in `languages.yaml`, or the user's.

use std::path::Path;
use std::process::Command;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use serde::Deserialize;

use super::{ForPrograms, Start, debug_compiled, diagnose};
use crate::lang::notation::Notation;
use crate::lang::{
    Debugger, Diagnosis, Job, LANGUAGES, Language, LanguageInfo, Needs, Recipe, Setting, Toolchain, Variant,
    command, cpp, java, python,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    name: String,
    title: Option<String>,
    extensions: Vec<String>,
    /// The compiler or interpreter, and then any other programs that the commands start.
    tools: Vec<String>,
    version: Option<String>,
    build: Option<String>,
    run: Option<String>,
    runtime: Option<Runtime>,
    #[serde(default)]
    reads: Vec<String>,
    time_factor: Option<u32>,
    install: Option<String>,
    #[serde(default)]
    stub: String,
}

/// A runtime of ours that takes the place of `run`, and is started only once.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Runtime {
    Python,
    Jvm,
}

struct Defined {
    info: &'static LanguageInfo,
    build: Vec<String>,
    run: Vec<String>,
    runtime: Option<&'static ForPrograms>,
    stub: String,
}

/// What `run` starts may take a while to get ready.
static UNKNOWN_RUNTIME: LanguageInfo = LanguageInfo {
    time_allowance: Duration::from_millis(400),
    memory_allowance: 16 << 20,
    ..LanguageInfo::DEFAULT
};

static USERS: OnceLock<Vec<Defined>> = OnceLock::new();
static OURS: LazyLock<Vec<Defined>> = LazyLock::new(|| {
    let definitions =
        serde_yaml::from_str(include_str!("languages.yaml")).expect("the bundled file is valid");
    checked(definitions).expect("the bundled languages are valid")
});

/// Adds the languages of the user's file.
pub fn define(definitions: Vec<Definition>) -> Result<(), String> {
    let _ = USERS.set(checked(definitions)?);
    Ok(())
}

/// The user's languages, and then those of ours that they do not replace.
pub fn defined() -> impl Iterator<Item = &'static dyn Language> {
    let users = USERS.get().map_or(&[][..], Vec::as_slice);
    let ours = OURS.iter().filter(|ours| users.iter().all(|own| own.info.name != ours.info.name));
    users.iter().chain(ours).map(|language| language as &dyn Language)
}

fn checked(definitions: Vec<Definition>) -> Result<Vec<Defined>, String> {
    let language = |definition: Definition| {
        let name = definition.name.clone();
        Defined::new(definition).map_err(|why| format!("the language `{name}` {why}"))
    };
    definitions.into_iter().map(language).collect()
}

/// A language lasts as long as the judge does.
fn kept(words: impl IntoIterator<Item = String>) -> &'static [&'static str] {
    words.into_iter().map(|word| &*word.leak()).collect::<Vec<_>>().leak()
}

impl Defined {
    fn new(definition: Definition) -> Result<Defined, &'static str> {
        let words = |line: &Option<String>| {
            shlex::split(line.as_deref().unwrap_or_default()).ok_or("has a command with an open quote")
        };
        let (build, run) = (words(&definition.build)?, words(&definition.run)?);
        let extensions =
            kept(definition.extensions.iter().map(|word| word.trim_start_matches('.').to_owned()));
        let tools = kept(definition.tools);
        let is_taken = |info: &LanguageInfo| {
            info.name == definition.name || extensions.iter().any(|word| info.extensions.contains(word))
        };
        if extensions.is_empty() || tools.is_empty() || run.is_empty() == definition.runtime.is_none() {
            return Err("needs `extensions`, `tools`, and either `run` or `runtime`");
        }
        if LANGUAGES.iter().any(|language| is_taken(language.info())) {
            return Err("has the name or an extension of a built-in language");
        }
        let runtime = definition.runtime.map(|runtime| match runtime {
            Runtime::Python => &python::whole::PROGRAMS,
            Runtime::Jvm => &java::whole::PROGRAMS,
        });
        let like = runtime.map_or(&UNKNOWN_RUNTIME, |runtime| runtime.info());
        let version = definition.version.unwrap_or("--version".to_owned());
        let install = definition.install.unwrap_or_else(|| {
            format!(
                "`{} {version}` must succeed; if it takes other arguments, give them as `version`",
                tools[0]
            )
        });
        let info = LanguageInfo {
            title: definition.title.unwrap_or(definition.name.clone()).leak(),
            name: definition.name.leak(),
            extensions,
            programs: &tools[..1],
            version_arguments: kept(words(&Some(version))?),
            companions: kept(tools[1..].iter().chain(&["gdb", "lldb", "jdb"]).map(|&name| name.to_owned())),
            needs: Needs {
                tools,
                folders: kept(definition.reads),
                folder_arguments: like.needs.folder_arguments,
                ..Needs::NOTHING
            },
            install: install.leak(),
            time_factor: definition.time_factor.unwrap_or(1).max(1),
            time_allowance: like.time_allowance,
            memory_allowance: like.memory_allowance,
            ..LanguageInfo::DEFAULT
        };
        Ok(Defined { info: Box::leak(Box::new(info)), build, run, runtime, stub: definition.stub })
    }

    /// The command for a line of the definition, in which `{dir}` is the folder of the build.
    fn command(&self, words: &[String], job: &Job, built: &Path) -> Command {
        let mut words = words.iter().map(|word| word.replace("{dir}", &built.to_string_lossy()));
        let name = words.next().unwrap_or_default();
        let tool = if name == self.info.programs[0] {
            Some(&*job.toolchain.program)
        } else {
            job.toolchain.companion(&name)
        };
        command(tool.unwrap_or(Path::new(&name)), words)
    }
}

impl Language for Defined {
    fn info(&self) -> &'static LanguageInfo {
        self.info
    }

    /// Its text is read only to recognise a copy, and most languages are close enough to C++ for that.
    fn notation(&self) -> &'static Notation {
        self.runtime.map_or(cpp::Cpp.notation(), |runtime| runtime.notation())
    }

    fn lacks(&self, toolchain: &Toolchain) -> Option<&'static str> {
        let has_all = self.info.needs.tools[1..].iter().all(|tool| toolchain.companion(tool).is_some());
        (!has_all).then_some("not all of its tools are on the PATH")
    }

    fn program_stub(&self) -> Option<&str> {
        Some(&self.stub)
    }

    fn start(&self) -> Start {
        self.runtime.map_or(Start::NewProcess, |runtime| runtime.start)
    }

    fn driver(&self, toolchain: &Toolchain, _variant: Option<Variant>) -> Recipe {
        self.runtime.map(|runtime| (runtime.driver)(toolchain)).unwrap_or_default()
    }

    fn recipe(&self, job: &Job) -> Recipe {
        let recipe = Recipe::default().file(format!("solution.{}", self.info.extensions[0]), &job.source);
        match (self.runtime, &self.build[..]) {
            (Some(runtime), []) => runtime.recipe(job),
            (None, []) => recipe,
            (_, build) => recipe.then(self.command(build, job, Path::new("."))),
        }
    }

    fn diagnose(&self, job: &Job, output: &str) -> Diagnosis {
        diagnose(&self.recipe(job), output)
    }

    fn launch(&self, job: &Job, built: &Path, setting: &Setting<'_>) -> Command {
        match self.runtime {
            Some(runtime) => runtime.launch(job, built, setting),
            None => self.command(&self.run, job, built),
        }
    }

    fn debugger(&self, job: &Job, built: &Path, setting: &Setting<'_>) -> Debugger {
        if let Some(runtime) = self.runtime {
            return runtime.debugger(job, built, setting);
        }
        if self.run == ["{dir}/solution"] {
            return debug_compiled(job, built, setting, "", "main");
        }
        let program = self.launch(job, built, setting);
        let mut command = command("/bin/sh", ["-c", "exec \"$@\" < \"$0\""]);
        command.arg(setting.channel[0]).arg(program.get_program()).args(program.get_args());
        Debugger { command, keys: "gridjudge knows no debugger for this language, so the program just runs" }
    }
}
