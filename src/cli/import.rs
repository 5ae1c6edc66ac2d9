//! `import`: turns pasted statements into problems.

use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use super::args::Global;
use super::exit::{CommandResult, Status};
use super::output::Output;
use crate::import::contest::Companion;
use crate::import::{Draft, Missing, Sources, draft, slug};
use crate::lang::snake_case;
use crate::model::{Diagnostic, Interface, Param, Place, count};
use crate::report::style::{ACCENT, BOLD, DIM, PLAIN};
use crate::report::{Line, visible};
use crate::session::plain_name;
use crate::sys;
use crate::worker::Halt;
use crate::workspace::Workspace;

pub const EXAMPLES: &str = "\
Examples:
  gridjudge import                  paste the page, then press Ctrl-D
  gridjudge import page.txt --name two-sum
  gridjudge import page.html --signature \"$(cat stub.py)\"
  gridjudge import pages/*.md";

/// One of the ports to which Competitive Companion sends without being told.
const USUAL_PORT: u16 = 10043;
const MAX_PAGE_BYTES: u64 = 1 << 20;
/// File names that say nothing about the problem.
const GENERIC_NAMES: [&str; 6] = ["page", "problem", "statement", "readme", "readme-en", "index"];

#[derive(Args, Default)]
pub struct Arguments {
    /// Pages as text, Markdown or HTML, one problem each [default: standard input]
    files: Vec<PathBuf>,
    /// The problem's folder name [default: from its title]
    #[arg(long, value_parser = plain_name)]
    name: Option<String>,
    /// The site's whole stub in any of the languages, or `f(a: int[]) -> int`
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    signature: Option<String>,
    /// Receive problems from the Competitive Companion browser extension, until Ctrl-C
    #[arg(long, conflicts_with_all = ["files", "name", "signature"])]
    listen: bool,
    /// The port to listen on [default: 10043]
    #[arg(long, value_name = "N", requires = "listen")]
    port: Option<u16>,
}

struct Imported {
    name: String,
    has_cases: bool,
}

pub fn command(global: &Global, args: &Arguments, output: &Output) -> CommandResult {
    let workspace = Workspace::find(&global.directory)?;
    if args.listen {
        return listen(&workspace, args, output);
    }
    if args.files.len() > 1 && (args.name.is_some() || args.signature.is_some()) {
        let error =
            Diagnostic::new("--name and --signature describe one problem, but there are several files");
        return Err(error.help("import that file on its own").into());
    }
    let standard_input = [PathBuf::from("-")];
    let files = if args.files.is_empty() { &standard_input[..] } else { &args.files };
    let mut imported = Vec::new();
    for file in files {
        imported.extend(output.carry_on(import(&workspace, file, args, output).map(Some))?);
    }
    if files.len() > 1 {
        output.say(format_args!("imported {} of {}", imported.len(), count(files.len(), "page")));
    }
    if let Some(first) = imported.iter().find(|problem| problem.has_cases) {
        let start = global.command(&["practice", &first.name]);
        output.say(format_args!("next: {ACCENT}{}{ACCENT:#}", visible(&start)));
    }
    Ok(Status::failed_if(imported.iter().any(|problem| !problem.has_cases)))
}

fn listen(workspace: &Workspace, args: &Arguments, output: &Output) -> CommandResult {
    let port = args.port.unwrap_or(USUAL_PORT);
    let listener = sys::listen(port).map_err(|error| {
        Diagnostic::new(format!("cannot listen on port {port}: {error}"))
            .help("choose another with --port, and add it to the extension's options")
    })?;
    output.remark(format_args!(
        "Listening on 127.0.0.1:{}. Click Competitive Companion's button on a problem's page; Ctrl-C ends this.",
        listener.port
    ));
    for post in listener.posts {
        let json = post.map_err(|refusal| Diagnostic::new(format!("refused a request: {}", refusal.reason)));
        let draft = json.and_then(|json| Companion::read(&json)?.draft()).map_err(Halt::from);
        output.carry_on(
            draft.and_then(|draft| write(workspace, draft, Path::new(""), args, output)).map(drop),
        )?;
    }
    Ok(Status::Passed)
}

fn import(workspace: &Workspace, file: &Path, args: &Arguments, output: &Output) -> Result<Imported, Halt> {
    let (source, page) = if file.as_os_str() == "-" {
        let page =
            pasted("the problem", output).map_err(|error| Halt::from_io("read standard input", &error))?;
        ("standard input".to_owned(), page)
    } else {
        (file.display().to_string(), workspace.read(&workspace.resolve(file), MAX_PAGE_BYTES)?)
    };
    add(workspace, &page, source, file, args, output)
}

/// Imports a page that was pasted into the practice screen, and returns the problem's name.
pub fn pasted_page(workspace: &Workspace, page: &str, output: &Output) -> Result<String, Halt> {
    if page.len() as u64 > MAX_PAGE_BYTES {
        return Err(Diagnostic::new("the paste is over the limit of 1 MiB")
            .help("paste only the problem")
            .into());
    }
    let imported =
        add(workspace, page, "the paste".to_owned(), Path::new(""), &Arguments::default(), output)?;
    Ok(imported.name)
}

fn add(
    workspace: &Workspace,
    page: &str,
    source: String,
    file: &Path,
    args: &Arguments,
    output: &Output,
) -> Result<Imported, Halt> {
    let sources = Sources { page, signature: args.signature.as_deref(), solutions: &[] };
    write(workspace, draft(&sources).map_err(|error| error.in_file(source))?, file, args, output)
}

fn write(
    workspace: &Workspace,
    mut draft: Draft,
    file: &Path,
    args: &Arguments,
    output: &Output,
) -> Result<Imported, Halt> {
    let name = args.name.clone().unwrap_or_else(|| folder_name(workspace, &draft, file));
    if args.name.is_none() && holds(workspace, &name, &draft) {
        output.say(format_args!("cases/{} holds this page already, and was left as it is", visible(&name)));
        return Ok(Imported { name, has_cases: !draft.cases.is_empty() });
    }
    if draft.problem.title == draft.problem.name {
        draft.problem.title = name.clone();
    }
    draft.problem.name = name.clone();

    let (examples, gaps) = examples_file(&draft);
    workspace.add_problem(&draft.problem, &draft.constraints, &draft.statement, &examples)?;
    let loaded = workspace.load(&name)?;
    let not_understood: Vec<Diagnostic> = loaded.not_understood().collect();
    summarise(&draft, not_understood.len(), output);
    not_understood.into_iter().for_each(|warning| output.warn(warning));
    let folder = workspace.cases_folder(&name);
    for gap in gaps {
        output.warn(gap.in_file(workspace.id(&folder.join("examples.yaml"))));
    }
    if draft.missing.contains(&Missing::Layout) {
        let help = format!(
            "`stress` needs a `layout` there, or the generator that `gridjudge draft {name}` asks for"
        );
        let warning = Diagnostic::new(Missing::Layout.to_string()).help(help);
        output.warn(warning.in_file(workspace.id(&folder.join("problem.yaml"))));
    }
    Ok(Imported { name, has_cases: !draft.cases.is_empty() })
}

fn summarise(draft: &Draft, not_understood: usize, output: &Output) {
    let problem = &draft.problem;
    output.say(format_args!(
        "imported {BOLD}{}{BOLD:#} into cases/{}",
        visible(&problem.title),
        visible(&problem.name)
    ));
    problem.interface.to_string().lines().for_each(|line| output.say(format_args!("  {line}")));
    output.say(format_args!(
        "  {}; {} of {} understood",
        count(draft.cases.len(), "example"),
        draft.constraints.len().saturating_sub(not_understood),
        count(draft.constraints.len(), "constraint")
    ));
    draft.notes.iter().for_each(|note| output.say_wrapped(Line::new(DIM, "  - "), PLAIN, note));
    output.say("");
}

/// The text of `examples.yaml`, and a warning that points at each case in it that is left to fill in.
fn examples_file(draft: &Draft) -> (String, Vec<Diagnostic>) {
    let mut text: String =
        draft.cases.iter().map(|case| Workspace::case_text(&draft.problem, case)).collect();
    let mut lines_so_far = text.lines().count();
    let blank_case = blank_case(&draft.problem.interface);
    let mut warnings = Vec::new();
    for missing in &draft.missing {
        let label = match missing {
            Missing::Example { number, .. } => format!("Example {number} of statement.md"),
            Missing::Examples if warnings.is_empty() => "An example".to_owned(),
            Missing::Examples | Missing::Layout => continue,
        };
        text += &format!("# {label}: write the values in place of the types, and remove each `# `.\n");
        text.extend(blank_case.iter().map(|line| format!("# {line}\n")));
        let first_line = lines_so_far + 2;
        lines_so_far += 1 + blank_case.len();
        let place = Place { line: first_line, column: 1, text: format!("# {}", blank_case[0]) };
        let help = format!("fill in lines {first_line} to {lines_so_far}, and remove the `# ` before each");
        warnings.push(Diagnostic::new(missing.to_string()).at(Some(place)).help(help));
    }
    (text, warnings)
}

/// The lines of a case, with types in place of values.
fn blank_case(interface: &Interface) -> Vec<String> {
    let params = &interface.signature().params;
    let mut lines = vec![if params.is_empty() { "- input: {}" } else { "- input:" }.to_owned()];
    lines.extend(params.iter().map(|param| format!("    {}: {}", param.name, param.ty)));
    match interface {
        Interface::Program(_) => return vec!["- input: text".to_owned(), "  expected: text".to_owned()],
        Interface::Function(_) | Interface::Codec(_) => {
            lines.push(format!("  expected: {}", interface.signature().answer_type()))
        }
        Interface::Class(class) => {
            lines.push("  calls:".to_owned());
            for method in &class.methods {
                let types: Vec<String> =
                    method.params.iter().map(|Param { ty, .. }| ty.to_string()).collect();
                let result = method.returns.as_ref().map(|ty| format!(" -> {ty}")).unwrap_or_default();
                lines.push(format!("    - {}({}){result}", method.name, types.join(", ")));
            }
        }
    }
    lines
}

pub fn pasted(what: &str, output: &Output) -> std::io::Result<String> {
    let mut bytes = Vec::new();
    if std::io::stdin().is_terminal() {
        output.remark(format_args!("Paste {what}, then press Ctrl-D."));
        bytes = sys::read_paste(MAX_PAGE_BYTES as usize)?;
        output.remark("");
    } else {
        std::io::stdin().take(MAX_PAGE_BYTES + 1).read_to_end(&mut bytes)?;
    }
    if bytes.len() as u64 > MAX_PAGE_BYTES {
        return Err(std::io::Error::other(format!("it is over the limit of 1 MiB; paste only {what}")));
    }
    sys::decode(bytes)
}

/// Whether the problem of that name was imported from the same page.
fn holds(workspace: &Workspace, name: &str, draft: &Draft) -> bool {
    workspace.statement(name).is_ok_and(|statement| statement.as_ref() == Some(&draft.statement))
        && workspace.load_without_constraints(name).is_ok_and(|own| own.interface == draft.problem.interface)
}

/// The name from the page or else from the file. It is numbered if another problem has it.
fn folder_name(workspace: &Workspace, draft: &Draft, file: &Path) -> String {
    let file_name = slug(&snake_case(&file.file_stem().unwrap_or_default().to_string_lossy()));
    let from_file = Some(file_name).filter(|name| !GENERIC_NAMES.contains(&name.as_str()));
    let own = [draft.problem.name.clone()].into_iter().chain(from_file).find(|name| plain_name(name).is_ok());
    let mut names = (1..).map(|n| match (&own, n) {
        (Some(own), 1) => own.clone(),
        (own, _) => format!("{}-{n}", own.as_deref().unwrap_or("problem")),
    });
    names
        .find(|name| !workspace.cases_folder(name).exists() || holds(workspace, name, draft))
        .unwrap_or_default()
}
