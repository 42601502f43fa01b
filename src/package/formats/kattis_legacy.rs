//! The legacy Kattis package, with the two files more that DOMjudge looks for.

use askama::Template;
use base64::Engine as _;

use super::files::PackageFiles;
use super::kattis;
use crate::language::{Language, Message};
use crate::package::problem::Problem;
use crate::package::statement::{Statement, html};

pub fn write(problem: &Problem, files: &mut PackageFiles) -> Result<(), Message> {
    kattis::add_data(problem, files, |about| ("desc", about.into()))?;
    kattis::add_programs(problem, files)?;
    kattis::add_metadata(problem, files, include_str!("../../../assets/package/problem.yaml"))?;
    kattis::add_statement(problem, files, "problem_statement")?;
    files.add(".timelimit", format!("{}\n", problem.seconds))?;
    files.add("problem.html", page(problem)?)
}

#[derive(Template)]
#[template(path = "statement.html")]
struct StatementPage<'a> {
    title: &'a str,
    /// A language's tag, and the statement in it as HTML.
    parts: Vec<(&'a str, String)>,
}

/// One page in both languages, with its pictures inside it.
fn page(problem: &Problem) -> Result<String, Message> {
    let mut parts = Vec::new();
    for language in Language::ALL {
        let statement = Statement { problem, language };
        let data = base64::engine::general_purpose::STANDARD.encode(statement.picture()?);
        let task = statement.task(&format!("data:image/png;base64,{data}"));
        parts.push((language.tag(), html(&(task + &statement.sample()))));
    }
    Ok(StatementPage { title: &problem.title, parts }.to_string())
}
