//! Advice for a program that was named or started in the wrong way, which is no fault of its algorithm.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::case::Task;
use super::cases;
use super::files::Files;
use super::judge::Judge;
use super::program::{Channel, Failure};
use crate::cli::flags::quoted;

/// What to do about a program that cannot be started, if its name tells.
pub fn how_to_start(words: &[OsString]) -> Option<String> {
    let (path, name) = (Path::new(&words[0]), words[0].to_string_lossy());
    if !path.is_file() {
        let is_whole_command = words.len() == 1 && name.contains(' ') && !path.exists();
        return is_whole_command.then(|| format!("remove the quotes: puyo check -- {name}"));
    }
    let (file, class) = (quoted(&name), quoted(&path.file_stem()?.to_string_lossy()));
    let interpreted = |interpreter: &str| format!("add the interpreter: puyo check -- {interpreter} {file}");
    let compiled = |compiler: &str| {
        let program = if cfg!(windows) { r".\sol.exe" } else { "./sol" };
        format!("compile it first: {compiler} {file} -o {program}, and then puyo check -- {program}")
    };
    Some(match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
        "py" => interpreted(if cfg!(windows) { "py" } else { "python3" }),
        "js" => interpreted("node"),
        "rb" => interpreted("ruby"),
        "jar" => interpreted("java -jar"),
        "c" => compiled("gcc"),
        "cpp" | "cc" | "cxx" => compiled("g++"),
        "rs" => compiled("rustc"),
        "java" => format!("compile it first: javac {file}, and then puyo check -- java {class}"),
        "class" => format!("add the interpreter: puyo check -- java {class}"),
        _ if path.iter().count() == 1 => format!("a program in this folder is {}", quoted(&format!("./{name}"))),
        _ => "a script needs its interpreter, and source code has to be compiled first".into(),
    })
}

/// For a program that has given no answer at all. It is tried with the other task and the other way to read and write.
pub fn how_to_talk(task: Task, failure: &Failure, judge: &Judge) -> Result<Option<String>> {
    let usaco = Files::usaco();
    for other_task in [task, task.other()] {
        for (channel, flag) in [(Channel::StreamsInFolder, ""), (Channel::Files(usaco.clone()), " --files mooyomooyo")]
        {
            let is_current = other_task == task && judge.files() == channel.files();
            if !is_current && judge.would_pass(&cases::one_link(other_task), &channel)? {
                let unwanted = if flag.is_empty() && judge.files().is_some() { " and no --files" } else { "" };
                return Ok(Some(format!("It answers rightly with --task {other_task}{flag}{unwanted}, so use that.")));
            }
        }
    }
    let if_files = "If it reads NAME.in and writes NAME.out, add --files NAME.";
    Ok(match (failure, judge.files()) {
        (Failure::NoFile { .. }, Some(files)) => Some(format!("It has to write its answer to {}.", files.output)),
        (Failure::Malformed(output), _) if !output.trim().is_empty() => {
            Some("Print the answer and nothing else. Debugging lines can go to standard error.".into())
        }
        (Failure::Malformed(_), None) => Some(format!("It printed nothing. {if_files}")),
        (Failure::Crash { errors, .. }, None) if names_input_file(errors) => Some(if_files.into()),
        _ => None,
    })
}

fn names_input_file(errors: &str) -> bool {
    errors.split([' ', '\'', '"', '\n']).any(|word| word.ends_with(".in") && !word.ends_with("System.in"))
}
