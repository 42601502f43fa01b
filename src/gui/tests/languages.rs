use super::*;
use crate::language::Language;

#[test]
fn the_language_menu_acts_at_once_on_everything_and_is_remembered() {
    let mut window = Window::start(None);
    window.keys(&[Key::PageDown]);
    window.ctrl(Key::Num2);
    window.click("Your answers");
    window.send([Event::Text("1 2".into())]);
    window.click("Mark");
    window.wait_until(|window| window.has_text("0 of 10 correct"));
    ["Language", "简体中文"].iter().for_each(|label| window.click(label));
    window.says("共 10 题，答对 0 题");
    assert_eq!(window.app().editing.editor.entry().name, "梳子");
    assert_eq!(window.app().title(), "未命名 - cornmaze");
    assert_eq!(window.restart().app().settings.preferences.language, Some(Language::Chinese));
}

#[test]
fn mazes_that_the_user_has_made_their_own_keep_their_words() {
    let mut window = Window::start(None);
    window.keys(&[Key::X]);
    ["Language", "简体中文"].iter().for_each(|label| window.click(label));
    assert_eq!(window.app().editing.editor.entry().name, "Lopsided");
    window.says("有未保存的修改");
}
