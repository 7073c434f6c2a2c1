//! `queenside completions` and `queenside man`, both made from the definition of the arguments.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use clap_complete::Shell;
use queenside::formats::printable;
use queenside::render::save;

use crate::failure::{Failure, Outcome};

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside completions bash > ~/.local/share/bash-completion/completions/queenside
  queenside completions zsh > ~/.zfunc/_queenside
  queenside completions fish > ~/.config/fish/completions/queenside.fish")]
pub struct CompletionsCommand {
    /// The shell to write for
    shell: Shell,
}

impl CompletionsCommand {
    pub fn run(self, mut program: clap::Command) -> Outcome {
        // The generator panics if its writer fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "queenside", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// Print a man page, or write them all
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside man | man -l -
  queenside man count | man -l -
  queenside man --output ~/.local/share/man/man1")]
pub struct ManCommand {
    /// The command whose page to print [default: the overview]
    command: Option<String>,

    /// Write the overview and every command's page into this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "command")]
    output: Option<PathBuf>,
}

impl ManCommand {
    pub fn run(self, program: clap::Command) -> Outcome {
        let mut program = program.disable_help_subcommand(true);
        program.build();
        if let Some(folder) = &self.output {
            return write_pages(&program, folder);
        }
        let subject = match &self.command {
            None => &program,
            Some(name) => program.find_subcommand(name).ok_or_else(|| {
                Failure::bad_input(format_args!("there is no command {name:?}; see --help"))
            })?,
        };
        Ok(page(subject).render(&mut io::stdout())?)
    }
}

fn write_pages(program: &clap::Command, folder: &Path) -> Outcome {
    fs::create_dir_all(folder).map_err(|error| {
        Failure::bad_input(format_args!("cannot write to {}: {error}", printable(folder)))
    })?;
    program.get_subcommands().chain([program]).map(page).try_for_each(|page| {
        let mut text = Vec::new();
        page.render(&mut text)?;
        Ok(save(folder.join(page.get_filename()), &String::from_utf8_lossy(&text))?)
    })
}

fn page(subject: &clap::Command) -> clap_mangen::Man {
    let source = concat!("queenside ", env!("CARGO_PKG_VERSION"));
    clap_mangen::Man::new(subject.clone()).source(source)
}
