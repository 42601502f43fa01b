//! FPS: one XML file, in the form that HUSTOJ, QingdaoU and Hydro can all read.

use base64::Engine as _;
use quick_xml::escape::escape;

use super::files::PackageFiles;
use crate::language::{Message, message};
use crate::package::problem::Problem;
use crate::package::statement::{Statement, html};

/// These limits are in characters. They are QingdaoU's, whose importer refuses more.
const LONGEST_TITLE: usize = 128;
const LONGEST_AUTHOR: usize = 200;

pub fn check_limits(problem: &Problem) -> Result<(), Message> {
    if problem.title.chars().count() > LONGEST_TITLE {
        return Err(message!("export-fps-title", most = LONGEST_TITLE));
    }
    if problem.author.chars().count() > LONGEST_AUTHOR {
        return Err(message!("export-fps-author", most = LONGEST_AUTHOR));
    }
    Ok(())
}

pub fn write(problem: &Problem, files: &mut PackageFiles) -> Result<(), Message> {
    let statements = Statement::in_each_language(problem);
    let (seconds, megabytes) = (problem.seconds, Problem::MEGABYTES);
    // QingdaoU takes no later version, and Hydro needs the units.
    let mut xml =
        String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n<item>\n");
    xml += &element("title", &problem.title);
    xml += &format!("<time_limit unit=\"s\">{seconds}</time_limit>\n");
    xml += &format!("<memory_limit unit=\"mb\">{megabytes}</memory_limit>\n");
    for statement in statements {
        let data = base64::engine::general_purpose::STANDARD.encode(statement.picture()?);
        let (name, data) = (element("src", statement.picture_name()), element("base64", &data));
        xml += &format!("<img>\n{name}{data}</img>\n");
    }
    xml += &element("description", &description(statements));
    xml += &element("input", &statements.map(|statement| html(&statement.input())).concat());
    xml += &element("output", &statements.map(|statement| html(&statement.output())).concat());
    xml += &element("sample_input", &problem.sample.input());
    xml += &element("sample_output", &problem.sample.answers());
    for test in &problem.tests {
        xml += &element("test_input", &test.input());
        xml += &element("test_output", &test.answers());
    }
    xml += &element("hint", "");
    xml += &element("source", &problem.author);
    files.add("problem.xml", xml + "</item>\n</fps>\n")
}

fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>\n", escape(text))
}

/// The format has one statement, so it holds both languages. A teacher's story is told once.
fn description([first, second]: [Statement; 2]) -> String {
    let second_story = if second.problem.story.is_some() { String::new() } else { second.story() };
    html(&(first.story() + &first.rules(first.picture_name())))
        + "<hr>\n"
        + &html(&(second_story + &second.rules(second.picture_name())))
}
