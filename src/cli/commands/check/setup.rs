//! Advice for a program that was named or started in the wrong way, which is no fault of its algorithm.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use puyo::message;
use puyo::words::Message;

use super::case::Task;
use super::cases;
use super::files::Files;
use super::judge::Judge;
use super::program::{Channel, Failure};
use crate::cli::flags::quoted;

/// What to do about a program that cannot be started, if its name tells.
pub fn how_to_start(words: &[OsString]) -> Option<Message> {
    let (path, name) = (Path::new(&words[0]), words[0].to_string_lossy());
    if !path.is_file() {
        let is_whole_command = words.len() == 1 && name.contains(' ') && !path.exists();
        return is_whole_command.then(|| message!("check.start.quotes", command = &*name));
    }
    let (file, class) = (quoted(&name), quoted(&path.file_stem()?.to_string_lossy()));
    let interpreted = |interpreter: &str| message!("check.start.interpreter", interpreter, program = file);
    let compiled = |compiler: &str| {
        let program = if cfg!(windows) { r".\sol.exe" } else { "./sol" };
        message!("check.start.compile", build = format!("{compiler} {file} -o {program}"), program)
    };
    Some(match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
        "py" => interpreted(if cfg!(windows) { "py" } else { "python3" }),
        "js" => interpreted("node"),
        "rb" => interpreted("ruby"),
        "jar" => interpreted("java -jar"),
        "c" => compiled("gcc"),
        "cpp" | "cc" | "cxx" => compiled("g++"),
        "rs" => compiled("rustc"),
        "java" => message!("check.start.compile", build = format!("javac {file}"), program = format!("java {class}")),
        "class" => message!("check.start.interpreter", interpreter = "java", program = class),
        _ if path.iter().count() == 1 => message!("check.start.in-this-folder", program = quoted(&format!("./{name}"))),
        _ => message!("check.start.not-a-program"),
    })
}

/// For a program that has given no answer at all. It is tried with the other task and the other way to read and write.
pub fn how_to_talk(task: Task, failure: &Failure, judge: &Judge) -> Result<Option<Message>> {
    let usaco = Files::usaco();
    for other_task in [task, task.other()] {
        for (channel, flag) in [(Channel::StreamsInFolder, ""), (Channel::Files(usaco.clone()), " --files mooyomooyo")]
        {
            let is_current = other_task == task && judge.files() == channel.files();
            if !is_current && judge.would_pass(&cases::one_link(other_task), &channel)? {
                let flags = format!("--task {other_task}{flag}");
                if flag.is_empty() && judge.files().is_some() {
                    return Ok(Some(message!("check.talk.flags-without-files", flags)));
                }
                return Ok(Some(message!("check.talk.flags", flags)));
            }
        }
    }
    Ok(match (failure, judge.files()) {
        (Failure::NoFile { .. }, Some(files)) => Some(message!("check.talk.write-file", file = files.output)),
        (Failure::Malformed(output), _) if !output.trim().is_empty() => Some(message!("check.talk.answer-only")),
        (Failure::Malformed(_), None) => Some(message!("check.talk.silent")),
        (Failure::Crash { errors, .. }, None) if names_input_file(errors) => Some(message!("check.talk.reads-file")),
        _ => None,
    })
}

fn names_input_file(errors: &str) -> bool {
    errors.split([' ', '\'', '"', '\n']).any(|word| word.ends_with(".in") && !word.ends_with("System.in"))
}
