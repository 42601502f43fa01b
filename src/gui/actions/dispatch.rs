//! The command that each action stands for.

use std::path::PathBuf;

use super::Action;
use crate::disk::file;
use crate::edit::Tool;
use crate::format::Document;
use crate::gui::command::{
    Command, Edit, FileCommand, MessageBox, Prompt, SettingsCommand, SideCommand, StudyCommand,
    ViewCommand,
};
use crate::gui::files::requests::{CheckMode, Leaving, PICTURE_EXTENSIONS, PictureUse, Purpose};
use crate::gui::platform::{IS_BROWSER, is_source};
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::FloorLayer;
use crate::language::message;
use crate::maze::{Direction, Square, Transform};
use crate::solve::{RouteKind, Show};

/// Returns the command that `action` stands for just now. The action must be enabled.
pub fn of_action(action: Action, scene: Scene) -> Command {
    let index = scene.editor.current();
    let arrow = |way, draws| match scene.walk {
        Some(_) => Command::from(StudyCommand::Walk(way)),
        None => Edit::MoveCursor { way, draws }.into(),
    };
    let is_studying =
        scene.walk.is_some() || scene.playback.position.is_some() || scene.comparison.is_some();
    match action {
        Action::New => {
            FileCommand::Leave(Leaving::Adopt { document: Document::default(), is_unsaved: false })
                .into()
        }
        Action::Open => FileCommand::Pick(Purpose::Open).into(),
        Action::Import => FileCommand::Pick(Purpose::Import).into(),
        Action::Save => FileCommand::Save { then: None }.into(),
        Action::SaveAs => FileCommand::Pick(Purpose::save_as(None)).into(),
        Action::Export => Prompt::ExportPackage { solution: None }.into(),
        Action::ExportPicture => Prompt::ExportPicture.into(),
        Action::SetHomework => Prompt::SetHomework(None).into(),
        Action::ExportAnimation => Prompt::ExportAnimation.into(),
        Action::Recover => FileCommand::OfferRecovery.into(),
        Action::Quit => FileCommand::Leave(Leaving::Quit).into(),

        Action::Undo => Edit::Undo.into(),
        Action::Redo => Edit::Redo.into(),
        Action::Cut => Edit::Cut.into(),
        Action::Copy => Edit::Copy.into(),
        Action::CopyAll => Edit::CopyAll.into(),
        Action::CopyAnswer => Edit::CopyAnswer.into(),
        Action::CopyLink => FileCommand::CopyLink.into(),
        Action::SelectAll => Edit::SelectAll.into(),
        // A page may read the clipboard only when the keys are pressed.
        Action::Paste if IS_BROWSER => Command::notice(message!("paste-with-keys")),
        Action::Paste => Edit::RequestPaste.into(),
        Action::Clear if scene.walk.is_some() => StudyCommand::TakeBackStep.into(),
        Action::Clear => Edit::Clear.into(),
        // Esc ends one thing at a time, the most fleeting first.
        Action::Cancel if is_studying && !scene.toolbox.is_busy() => StudyCommand::Cancel.into(),
        Action::Cancel if scene.is_presenting && !scene.toolbox.is_busy() => {
            StudyCommand::TogglePresentation.into()
        }
        Action::Cancel => Edit::Cancel.into(),
        Action::RotateRight => Edit::Transform(Transform::RotateRight).into(),
        Action::RotateLeft => Edit::Transform(Transform::RotateLeft).into(),
        Action::FlipHorizontal => Edit::Transform(Transform::FlipHorizontal).into(),
        Action::FlipVertical => Edit::Transform(Transform::FlipVertical).into(),
        Action::Invert => Edit::Transform(Transform::Invert).into(),
        Action::ExchangeEnds => Edit::Transform(Transform::ExchangeEnds).into(),
        Action::FixFirst => Edit::Fix(None).into(),

        Action::Brush => Edit::ChooseTool(Tool::Brush).into(),
        Action::Eraser => Edit::ChooseTool(Tool::Eraser).into(),
        Action::Line => Edit::ChooseTool(Tool::Line).into(),
        Action::Rectangle => Edit::ChooseTool(Tool::Rectangle).into(),
        Action::FilledRectangle => Edit::ChooseTool(Tool::FilledRectangle).into(),
        Action::Ellipse => Edit::ChooseTool(Tool::Ellipse).into(),
        Action::FilledEllipse => Edit::ChooseTool(Tool::FilledEllipse).into(),
        Action::LockSquares if scene.toolbox.brush.tool == Tool::Lock => {
            Edit::ChooseTool(Tool::Brush).into()
        }
        Action::LockSquares => Edit::ChooseTool(Tool::Lock).into(),
        Action::LargerBrush => Edit::SetBrushSize(scene.toolbox.brush.size + 1).into(),
        Action::SmallerBrush => Edit::SetBrushSize(scene.toolbox.brush.size - 1).into(),
        Action::BorderLock => Edit::ToggleBorderLock.into(),
        Action::Fill => Edit::ChooseTool(Tool::Fill).into(),
        Action::Select => Edit::ChooseTool(Tool::Select).into(),
        Action::MirrorAcross => Edit::ToggleMirrorAcross.into(),
        Action::MirrorDown => Edit::ToggleMirrorDown.into(),
        Action::Wall => Edit::ChooseInk(Square::Wall).into(),
        Action::Floor => Edit::ChooseInk(Square::Floor).into(),
        Action::Start => Edit::ChooseInk(Square::Start).into(),
        Action::Exit => Edit::ChooseInk(Square::Exit).into(),

        Action::Up => arrow(Direction::North, false),
        Action::Down => arrow(Direction::South, false),
        Action::Left => arrow(Direction::West, false),
        Action::Right => arrow(Direction::East, false),
        Action::DragUp => arrow(Direction::North, true),
        Action::DragDown => arrow(Direction::South, true),
        Action::DragLeft => arrow(Direction::West, true),
        Action::DragRight => arrow(Direction::East, true),

        // Until the cursor shows, Enter only shows it.
        Action::Press if scene.toolbox.cursor.is_none() => arrow(Direction::North, false),
        Action::Press => Edit::PressCursor.into(),

        Action::Play => StudyCommand::PlayOrPause.into(),
        Action::StepOn => StudyCommand::Step(1).into(),
        Action::StepBack => StudyCommand::Step(-1).into(),
        Action::Rewind => StudyCommand::Seek(0).into(),
        Action::Stop => StudyCommand::StopPlaying.into(),
        Action::Faster => StudyCommand::MultiplySpeed(2.0).into(),
        Action::Slower => StudyCommand::MultiplySpeed(0.5).into(),
        Action::WatchNext => {
            StudyCommand::Watch(Show::ALL[(scene.playback.show as usize + 1) % Show::ALL.len()])
                .into()
        }
        Action::Walk => StudyCommand::ToggleWalk.into(),
        Action::Quiz => StudyCommand::ToggleQuiz.into(),
        Action::CheckAnswers => SideCommand::Check(Some(CheckMode::Answers)).into(),
        Action::CheckProgram => SideCommand::Check(Some(CheckMode::Program)).into(),
        Action::CheckClass => SideCommand::Check(Some(CheckMode::Class)).into(),
        Action::ChooseCompiler => FileCommand::Pick(Purpose::CompilerFolder).into(),
        Action::Visits => SettingsCommand::ToggleLayer(FloorLayer::Visits).into(),
        Action::StepNumbers => SettingsCommand::ToggleLayer(FloorLayer::StepNumbers).into(),
        Action::Distance => SettingsCommand::ToggleLayer(FloorLayer::Distance).into(),
        Action::Flips => SettingsCommand::ToggleLayer(FloorLayer::Flips).into(),
        Action::Unreachable => SettingsCommand::ToggleUnreachable.into(),

        Action::AddMaze => Prompt::AddMaze.into(),
        Action::Duplicate => Edit::Duplicate.into(),
        Action::Rename => SideCommand::Rename.into(),
        Action::DeleteMaze => Edit::DeleteMaze.into(),
        Action::PreviousMaze => Edit::select_maze(index - 1).into(),
        Action::NextMaze => Edit::select_maze(index + 1).into(),
        Action::MoveUp => {
            Edit::MoveMazes { before: scene.editor.chosen()[0].saturating_sub(1) }.into()
        }
        Action::MoveDown => {
            Edit::MoveMazes { before: scene.editor.chosen().last().unwrap_or(&index) + 2 }.into()
        }
        Action::SortLeft => Edit::Sort(RouteKind::Left).into(),
        Action::SortRight => Edit::Sort(RouteKind::Right).into(),
        Action::SortShortest => Edit::Sort(RouteKind::Shortest).into(),
        Action::Resize => Prompt::Resize.into(),

        Action::ZoomIn => ViewCommand::ZoomBy(1.25).into(),
        Action::ZoomOut => ViewCommand::ZoomBy(0.8).into(),
        Action::Fit => ViewCommand::Fit.into(),
        Action::Grid => SettingsCommand::ToggleGrid.into(),
        Action::Rulers => SettingsCommand::ToggleRulers.into(),
        Action::Trace => FileCommand::Pick(Purpose::Picture(PictureUse::Tracing)).into(),
        Action::StopTracing => StudyCommand::Trace(None).into(),
        Action::ListPanel | Action::SidePanel => {
            let mut arrangement = scene.preferences.arrangement.clone();
            let pane = if action == Action::ListPanel {
                &mut arrangement.list
            } else {
                &mut arrangement.side
            };
            pane.is_open = !pane.is_open;
            SettingsCommand::Arrange(arrangement).into()
        }
        Action::Present => StudyCommand::TogglePresentation.into(),
        Action::ShowTune => SideCommand::Tune.into(),
        Action::LeftRoute => SettingsCommand::ToggleRoute(RouteKind::Left).into(),
        Action::RightRoute => SettingsCommand::ToggleRoute(RouteKind::Right).into(),
        Action::ShortestRoute => SettingsCommand::ToggleRoute(RouteKind::Shortest).into(),
        Action::ShowSolve => SideCommand::Solve.into(),
        Action::ShowCheck => SideCommand::Check(None).into(),
        Action::ShowMake | Action::Reroll => SideCommand::Make.into(),
        Action::Help => Prompt::Help.into(),
    }
}

/// A folder is a class and source is a program. A picture has several uses. Anything else is opened.
pub fn of_dropped(path: PathBuf, wants_logo: bool) -> Command {
    let is_picture = PICTURE_EXTENSIONS.contains(&file::extension(&path).as_str());
    let load = |usage| FileCommand::LoadPicture(usage, path.clone());
    if is_picture && wants_logo {
        load(PictureUse::Logo).into()
    } else if is_picture {
        MessageBox::new(
            message!("dropped-title", name = file::name(&path)),
            message!("dropped-text"),
        )
        .choice(message!("dropped-open"), FileCommand::Leave(Leaving::Open(path.clone())))
        .choice(message!("dropped-logo"), load(PictureUse::Logo))
        .choice(message!("dropped-trace"), load(PictureUse::Tracing))
        .into()
    } else if path.is_dir() || ["zip", "7z"].contains(&file::extension(&path).as_str()) {
        SideCommand::CheckPath(CheckMode::Class, path).into()
    } else if is_source(&path) {
        SideCommand::CheckPath(CheckMode::Program, path).into()
    } else {
        FileCommand::Leave(Leaving::Open(path)).into()
    }
}
