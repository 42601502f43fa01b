//! Everything that a menu, a button or a key can ask for, with its words, icon, keys and command in one table.

pub mod keys;

use egui::{Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

use super::command::{
    Command, Edit, FileCommand, Prompt, SettingsCommand, SideCommand, StudyCommand, ViewCommand,
    Workspace,
};
use super::files::requests::{Export, Leaving, PictureUse, Purpose};
use super::platform::IS_BROWSER;
use super::scene::Scene;
use super::settings::preferences::{FloorLayer, Preferences};
use crate::edit::{SortKey, Tool};
use crate::format::Document;
use crate::language::{Message, message, say};
use crate::maze::{Direction, Square, Transform};
use crate::solve::RouteKind;

const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

const fn alt(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::ALT, key)
}

macro_rules! actions {
    ($scene:ident; $($group:literal { $($name:ident => $label:literal $icon:ident [$($key:expr),*] $command:expr,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($($name,)*)* }

        impl Action {
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            /// The actions, under the headings that Help lists them by.
            pub fn groups() -> Vec<(Message, &'static [Self])> {
                vec![$((message!($group), &[$(Self::$name),*])),*]
            }

            pub fn label(self, ctx: &egui::Context) -> String {
                say!(ctx, match self { $($(Self::$name => message!($label),)*)* })
            }

            /// The command that the action stands for just now.
            pub fn command(self, $scene: Scene) -> Command {
                match self { $($(Self::$name => $command.into(),)*)* }
            }

            pub fn icon(self) -> Icon {
                match self { $($(Self::$name => Icon::$icon,)*)* }
            }

            pub fn shortcuts(self) -> &'static [KeyboardShortcut] {
                if IS_BROWSER && Self::KEPT_BY_BROWSERS.contains(&self) {
                    return &[];
                }
                match self { $($(Self::$name => const { &[$($key),*] },)*)* }
            }
        }
    };
}

actions! {
    scene;
    "group-files" {
        New => "action-new" FilePlus [ctrl(Key::N)] FileCommand::adopt(Document::default()),
        Open => "action-open" FolderOpen [ctrl(Key::O)] FileCommand::Pick(Purpose::Open),
        Import => "action-import" Import [] FileCommand::Pick(Purpose::Import),
        Save => "action-save" Save [ctrl(Key::S)] FileCommand::Save { then: None },
        SaveAs => "action-save-as" SaveAll [ctrl_shift(Key::S)] FileCommand::Pick(Purpose::save_as(None)),
        SaveQuiz => "action-save-quiz" FileQuestionMark [] FileCommand::export(Export::Quiz),
        Export => "action-export" FileOutput [ctrl(Key::E)] Prompt::ExportPackage { solution: None },
        ExportPicture => "action-export-picture" Image [ctrl(Key::P)] Prompt::ExportPicture,
        ExportAnimation => "action-export-animation" Film [] Prompt::ExportAnimation,
        SetHomework => "action-set-homework" NotebookPen [] Prompt::SetHomework(None),
        Recover => "action-recover" LifeBuoy [] FileCommand::OfferRecovery,
        Quit => "action-quit" LogOut [ctrl(Key::Q)] FileCommand::Leave(Leaving::Quit),
    }
    "group-editing" {
        Undo => "action-undo" Undo2 [ctrl(Key::Z)] Edit::Undo,
        Redo => "action-redo" Redo2 [ctrl(Key::Y), ctrl_shift(Key::Z)] Edit::Redo,
        Cut => "action-cut" Scissors [ctrl(Key::X)] Edit::Cut,
        Copy => "action-copy" Copy [ctrl(Key::C)] Edit::Copy,
        CopyAll => "action-copy-all" Files [] Edit::CopyAll,
        CopyAnswer => "action-copy-answer" ClipboardCopy [] Edit::CopyAnswer,
        CopyLink => "action-copy-link" Link [] FileCommand::CopyLink { is_quiz: false },
        CopyQuizLink => "action-copy-quiz-link" Link2 [] FileCommand::CopyLink { is_quiz: true },
        Paste => "action-paste" ClipboardPaste [ctrl(Key::V)] paste(),
        SelectAll => "action-select-all" SquareDashedMousePointer [ctrl(Key::A)] Edit::SelectAll,
        Clear => "action-clear" Delete [key(Key::Delete), key(Key::Backspace)] clear(scene),
        Cancel => "action-cancel" X [key(Key::Escape)] cancel(scene),
        RotateRight => "action-rotate-right" RotateCw [key(Key::Z)] Edit::Transform(Transform::RotateRight),
        RotateLeft => "action-rotate-left" RotateCcw [shift(Key::Z)] Edit::Transform(Transform::RotateLeft),
        FlipHorizontal => "action-flip-horizontal" ArrowLeftRight [key(Key::X)] Edit::Transform(Transform::FlipHorizontal),
        FlipVertical => "action-flip-vertical" ArrowUpDown [key(Key::Y)] Edit::Transform(Transform::FlipVertical),
        Invert => "action-invert" Contrast [key(Key::I)] Edit::Transform(Transform::Invert),
        ExchangeEnds => "action-exchange-ends" Repeat [key(Key::T)] Edit::Transform(Transform::ExchangeEnds),
        FixFirst => "action-fix-first" Wrench [key(Key::F4)] Edit::Fix(None),
    }
    "group-tools" {
        Brush => "action-brush" Paintbrush [key(Key::B)] Edit::ChooseTool(Tool::Brush),
        Eraser => "action-eraser" Eraser [key(Key::E)] Edit::ChooseTool(Tool::Eraser),
        Line => "action-line" Slash [key(Key::L)] Edit::ChooseTool(Tool::Line),
        Rectangle => "action-rectangle" RectangleHorizontal [key(Key::R)] Edit::ChooseTool(Tool::Rectangle),
        FilledRectangle => "action-filled-rectangle" SquareSquare [shift(Key::R)] Edit::ChooseTool(Tool::FilledRectangle),
        Ellipse => "action-ellipse" Circle [key(Key::C)] Edit::ChooseTool(Tool::Ellipse),
        FilledEllipse => "action-filled-ellipse" CircleDot [shift(Key::C)] Edit::ChooseTool(Tool::FilledEllipse),
        Fill => "action-fill" PaintBucket [key(Key::F), key(Key::G)] Edit::ChooseTool(Tool::Fill),
        Select => "action-select" SquareDashed [key(Key::M)] Edit::ChooseTool(Tool::Select),
        Grow => "action-grow" Sprout [shift(Key::G)] Edit::ChooseTool(Tool::Grow),
        LockSquares => "action-lock-squares" Pin [shift(Key::K)] Edit::ToggleTool(Tool::Lock),
        LargerBrush => "action-larger-brush" Plus [key(Key::Equals), key(Key::Plus), shift(Key::Plus), shift(Key::Equals)] resize_brush(scene, 1),
        SmallerBrush => "action-smaller-brush" Minus [key(Key::Minus)] resize_brush(scene, -1),
        BorderLock => "action-border-lock" LockKeyhole [key(Key::K)] Edit::ToggleBorderLock,
        MirrorAcross => "action-mirror-across" FlipVertical2 [shift(Key::X)] Edit::ToggleMirrorAcross,
        MirrorDown => "action-mirror-down" FlipHorizontal2 [shift(Key::Y)] Edit::ToggleMirrorDown,
        Wall => "action-wall" BrickWall [key(Key::Num1)] Edit::ChooseInk(Square::Wall),
        Floor => "action-floor" Square [key(Key::Num2)] Edit::ChooseInk(Square::Floor),
        Start => "action-start" LogIn [key(Key::Num3)] Edit::ChooseInk(Square::Start),
        Exit => "action-exit" Flag [key(Key::Num4)] Edit::ChooseInk(Square::Exit),
    }
    "group-keyboard" {
        Up => "action-up" ArrowUp [key(Key::ArrowUp)] arrow(scene, Direction::North, false),
        Down => "action-down" ArrowDown [key(Key::ArrowDown)] arrow(scene, Direction::South, false),
        Left => "action-left" ArrowLeft [key(Key::ArrowLeft)] arrow(scene, Direction::West, false),
        Right => "action-right" ArrowRight [key(Key::ArrowRight)] arrow(scene, Direction::East, false),
        DragUp => "action-drag-up" ArrowUp [shift(Key::ArrowUp)] arrow(scene, Direction::North, true),
        DragDown => "action-drag-down" ArrowDown [shift(Key::ArrowDown)] arrow(scene, Direction::South, true),
        DragLeft => "action-drag-left" ArrowLeft [shift(Key::ArrowLeft)] arrow(scene, Direction::West, true),
        DragRight => "action-drag-right" ArrowRight [shift(Key::ArrowRight)] arrow(scene, Direction::East, true),
        Press => "action-press" Pointer [key(Key::Enter)] press(scene),
    }
    "group-studying" {
        Play => "action-play" Play [key(Key::P)] StudyCommand::PlayOrPause,
        StepOn => "action-step-on" StepForward [key(Key::Period)] StudyCommand::Step(1),
        StepBack => "action-step-back" StepBack [key(Key::Comma)] StudyCommand::Step(-1),
        Rewind => "action-rewind" SkipBack [key(Key::Home)] StudyCommand::Seek(0),
        Stop => "action-stop" CircleStop [key(Key::End)] StudyCommand::StopPlaying,
        Faster => "action-faster" FastForward [key(Key::CloseBracket)] StudyCommand::MultiplySpeed(2.0),
        Slower => "action-slower" Rewind [key(Key::OpenBracket)] StudyCommand::MultiplySpeed(0.5),
        WatchNext => "action-watch-next" Eye [key(Key::O)] StudyCommand::WatchNext,
        Walk => "action-walk" Footprints [key(Key::W)] StudyCommand::ToggleWalk,
        Quiz => "action-quiz" EyeOff [key(Key::Q)] StudyCommand::ToggleQuiz,
        ChooseCompiler => "action-choose-compiler" FolderCog [] FileCommand::Pick(Purpose::CompilerFolder),
        Visits => "action-visits" Flame [key(Key::V)] SettingsCommand::ToggleLayer(FloorLayer::Visits),
        StepNumbers => "action-step-numbers" ListOrdered [key(Key::S)] SettingsCommand::ToggleLayer(FloorLayer::StepNumbers),
        Distance => "action-distance" Ruler [key(Key::D)] SettingsCommand::ToggleLayer(FloorLayer::Distance),
        Flips => "action-flips" Diff [key(Key::A)] SettingsCommand::ToggleLayer(FloorLayer::Flips),
        Unreachable => "action-unreachable" Ban [key(Key::U)] prefer(|it| it.shows_unreachable ^= true),
    }
    "group-mazes" {
        AddMaze => "action-add-maze" Plus [key(Key::N)] Prompt::AddMaze,
        Duplicate => "action-duplicate" CopyPlus [ctrl(Key::D)] Edit::Duplicate,
        Rename => "action-rename" TextCursorInput [key(Key::F2)] SideCommand::Rename,
        DeleteMaze => "action-delete-maze" Trash [ctrl(Key::Delete)] Edit::DeleteMaze,
        PreviousMaze => "action-previous-maze" ChevronUp [key(Key::PageUp)] Edit::TurnBy(-1),
        NextMaze => "action-next-maze" ChevronDown [key(Key::PageDown)] Edit::TurnBy(1),
        MoveUp => "action-move-up" ArrowUp [alt(Key::PageUp)] Edit::MoveUp,
        MoveDown => "action-move-down" ArrowDown [alt(Key::PageDown)] Edit::MoveDown,
        SortLeft => "action-sort-left" ArrowDownNarrowWide [] Edit::Sort(SortKey::Count(RouteKind::Left)),
        SortRight => "action-sort-right" ArrowDownNarrowWide [] Edit::Sort(SortKey::Count(RouteKind::Right)),
        SortShortest => "action-sort-shortest" ArrowDownNarrowWide [] Edit::Sort(SortKey::Count(RouteKind::Shortest)),
        SortDifficulty => "action-sort-difficulty" ArrowDownNarrowWide [] Edit::Sort(SortKey::Difficulty),
        Resize => "action-resize" Scaling [ctrl(Key::R)] Prompt::Resize,
    }
    "group-workspaces" {
        ShowMazes => "workspace-mazes" Waypoints [alt(Key::Num1)] Workspace::Mazes,
        ShowProgram => "workspace-program" FileCode [ctrl(Key::T), alt(Key::Num2)] Workspace::Program,
        ShowClass => "workspace-class" GraduationCap [alt(Key::Num3)] Workspace::Class,
    }
    "group-view" {
        ZoomIn => "action-zoom-in" ZoomIn [ctrl(Key::Plus), ctrl(Key::Equals), ctrl_shift(Key::Plus), ctrl_shift(Key::Equals)] ViewCommand::ZoomBy(1.25),
        ZoomOut => "action-zoom-out" ZoomOut [ctrl(Key::Minus)] ViewCommand::ZoomBy(0.8),
        Fit => "action-fit" Maximize [ctrl(Key::Num0)] ViewCommand::Fit,
        Grid => "action-grid" Grid3x3 [ctrl(Key::G)] prefer(|it| it.grid ^= true),
        Rulers => "action-rulers" RulerDimensionLine [ctrl_shift(Key::G)] prefer(|it| it.rulers ^= true),
        Trace => "action-trace" ImagePlus [] FileCommand::Pick(Purpose::Picture(PictureUse::Tracing)),
        StopTracing => "action-stop-tracing" ImageOff [] Edit::Trace(None),
        ListPanel => "action-list-panel" PanelLeft [key(Key::F6)] prefer(|it| it.arrangement.list.is_open ^= true),
        SidePanel => "action-side-panel" PanelRight [key(Key::F7)] prefer(|it| it.arrangement.side.is_open ^= true),
        Present => "action-present" Presentation [key(Key::F11)] StudyCommand::TogglePresentation,
        LeftRoute => "action-left-route" CornerUpLeft [key(Key::Num5)] SettingsCommand::ToggleRoute(RouteKind::Left),
        RightRoute => "action-right-route" CornerUpRight [key(Key::Num6)] SettingsCommand::ToggleRoute(RouteKind::Right),
        ShortestRoute => "action-shortest-route" Route [key(Key::Num7)] SettingsCommand::ToggleRoute(RouteKind::Shortest),
        ShowSolve => "action-show-solve" Route [ctrl(Key::Num1)] SideCommand::Solve,
        ShowCheck => "action-show-check" ClipboardCheck [ctrl(Key::Num2)] SideCommand::Answers,
        ShowMake => "action-show-make" WandSparkles [ctrl(Key::Num3)] SideCommand::Make,
        ShowTune => "action-show-tune" SlidersHorizontal [ctrl(Key::Num4)] SideCommand::Tune,
        Reroll => "action-reroll" Dices [key(Key::F5)] SideCommand::Make,
        Help => "action-help" Keyboard [key(Key::F1)] Prompt::Help,
    }
}

fn prefer(change: fn(&mut Preferences)) -> SettingsCommand {
    SettingsCommand::Change(change)
}

/// A page may read the clipboard only when the keys are pressed.
fn paste() -> Command {
    if IS_BROWSER {
        Command::notice(message!("paste-with-keys"))
    } else {
        Edit::RequestPaste.into()
    }
}

fn clear(scene: Scene) -> Command {
    if scene.study.walk().is_some() {
        StudyCommand::TakeBackStep.into()
    } else {
        Edit::Clear.into()
    }
}

/// Esc ends one thing at a time, the most fleeting first.
fn cancel(scene: Scene) -> Command {
    let is_studying = scene.study.walk().is_some()
        || scene.playback.position.is_some()
        || scene.study.comparison().is_some();
    match scene.toolbox.is_busy() {
        false if is_studying => StudyCommand::Cancel.into(),
        false if scene.study.is_presenting => StudyCommand::TogglePresentation.into(),
        _ => Edit::Cancel.into(),
    }
}

fn resize_brush(scene: Scene, by: isize) -> Edit {
    Edit::SetBrushSize(scene.toolbox.brush.size.saturating_add_signed(by))
}

/// Where nothing may be drawn, the arrows step along the route and through the mazes.
fn arrow(scene: Scene, way: Direction, draws: bool) -> Command {
    let (down, across) = way.offset();
    if scene.study.walk().is_some() {
        StudyCommand::Walk(way).into()
    } else if !scene.study.is_read_only() {
        Edit::MoveCursor { way, draws }.into()
    } else if across != 0 && scene.routes().is_some() {
        StudyCommand::Step(across).into()
    } else {
        Edit::TurnBy(down + across).into()
    }
}

/// Until the cursor shows, Enter only shows it.
fn press(scene: Scene) -> Command {
    match scene.toolbox.cursor {
        Some(_) => Edit::PressCursor.into(),
        None => Edit::MoveCursor { way: Direction::North, draws: false }.into(),
    }
}

/// A widget asks for an action or for a command. An action is looked up only when its turn comes,
/// so that it sees what the keys before it did.
#[allow(clippy::large_enum_variant, reason = "a frame has only a few")]
pub enum Request {
    Action(Action),
    Command(Command),
}

impl From<Action> for Request {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl<T: Into<Command>> From<T> for Request {
    fn from(command: T) -> Self {
        Self::Command(command.into())
    }
}

/// egui names every key in English, even one that has a symbol on it.
fn key_name(key: Key, ctx: &egui::Context) -> String {
    let way = match key {
        Key::ArrowUp => Direction::North,
        Key::ArrowRight => Direction::East,
        Key::ArrowDown => Direction::South,
        Key::ArrowLeft => Direction::West,
        Key::Minus => return "-".into(),
        _ => return key.symbol_or_name().into(),
    };
    say!(ctx, "key-arrow", way)
}

impl Action {
    /// The actions that show and hide the routes, in the order of `RouteKind`.
    pub const ROUTES: [Self; 3] = [Self::LeftRoute, Self::RightRoute, Self::ShortestRoute];

    pub const LAYERS: [Self; 5] =
        [Self::Visits, Self::StepNumbers, Self::Distance, Self::Unreachable, Self::Flips];

    pub const WORKSPACES: [Self; 3] = [Self::ShowMazes, Self::ShowProgram, Self::ShowClass];

    pub const SORTS: [Self; 4] =
        [Self::SortDifficulty, Self::SortLeft, Self::SortRight, Self::SortShortest];

    /// These actions have the keys for a browser's windows and tabs, which no page is given.
    const KEPT_BY_BROWSERS: [Self; 4] =
        [Self::New, Self::ShowMazes, Self::ShowProgram, Self::ShowClass];

    /// The actions that this platform has.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|action| action.is_offered())
    }

    pub fn is_offered(self) -> bool {
        match self {
            Self::CopyLink | Self::CopyQuizLink => IS_BROWSER,
            Self::Quit | Self::ChooseCompiler => !IS_BROWSER,
            _ => true,
        }
    }

    /// A browser sends these actions' keys as plain keys too, beside the clipboard's own events.
    pub fn uses_clipboard_keys(self) -> bool {
        matches!(self, Self::Cut | Self::Copy | Self::Paste)
    }

    /// Each shortcut, as its keys are labelled.
    pub fn key_texts(self, ctx: &egui::Context) -> impl Iterator<Item = String> {
        self.shortcuts().iter().map(|shortcut| {
            let (text, key) = (ctx.format_shortcut(shortcut), shortcut.logical_key);
            text.replace(key.name(), &key_name(key, ctx))
        })
    }

    pub fn key_text(self, ctx: &egui::Context) -> Option<String> {
        self.key_texts(ctx).next()
    }

    /// The label, without the dots that promise a dialog.
    pub fn short_label(self, ctx: &egui::Context) -> String {
        self.label(ctx).trim_end_matches('…').into()
    }

    pub fn tooltip(self, ctx: &egui::Context) -> String {
        let label = self.short_label(ctx);
        match self.key_text(ctx) {
            Some(key) => say!(ctx, "with-key", label, key),
            None => label,
        }
    }
}

#[test]
fn no_two_actions_share_a_key_or_a_label() {
    let ctx = egui::Context::default();
    for (first, a) in Action::all().enumerate() {
        for b in Action::all().skip(first + 1) {
            assert!(a.shortcuts().iter().all(|key| !b.shortcuts().contains(key)), "{a:?} {b:?}");
            for language in crate::language::Language::ALL {
                super::settings::set_language(language);
                assert_ne!(a.label(&ctx), b.label(&ctx));
            }
        }
    }
}

impl Scene<'_> {
    /// Whatever acts on the maze waits until the maze can be seen.
    pub fn is_at_hand(self, action: Action) -> bool {
        let needs_maze = match action.command(self) {
            Command::Edit(Edit::RequestPaste) => self.workspace != Workspace::Program,
            Command::Edit(_) | Command::Study(_) | Command::View(_) | Command::Set(_) => true,
            Command::Open(Prompt::AddMaze | Prompt::Resize) => true,
            _ => action == Action::Trace,
        };
        self.workspace == Workspace::Mazes || !needs_maze
    }

    pub fn is_enabled(self, action: Action) -> bool {
        let (index, mazes) = (self.editor.current(), self.editor.document().mazes.len());
        let has_routes = self.analysis.is_some_and(|analysis| analysis.routes.is_some());
        match action {
            _ if !self.is_at_hand(action) || self.refusal(&action.command(self)).is_some() => false,
            Action::Undo => self.editor.can_undo() || self.toolbox.is_busy(),
            Action::Redo => self.editor.can_redo(),
            Action::Cut => self.toolbox.selection.is_some(),
            Action::DeleteMaze => mazes > 1,
            Action::PreviousMaze => index > 0,
            Action::NextMaze => index + 1 < mazes,
            Action::MoveUp => index > 0 || self.editor.has_chosen_several(),
            Action::MoveDown => index + 1 < mazes || self.editor.has_chosen_several(),
            _ if Action::SORTS.contains(&action) => mazes > 1,
            Action::StopTracing => self.editor.entry().tracing.is_some(),
            Action::CopyAnswer => self.is_fresh && !self.is_hidden(),
            Action::Play
            | Action::StepOn
            | Action::StepBack
            | Action::Rewind
            | Action::ExportAnimation => has_routes && !self.is_hidden(),
            Action::Walk => has_routes,
            Action::Stop => self.playback.position.is_some(),
            Action::Press => self.study.walk().is_none(),
            _ => true,
        }
    }

    pub fn is_active(self, action: Action) -> bool {
        let (brush, preferences) = (self.toolbox.brush, self.preferences);
        match action.command(self) {
            Command::Edit(Edit::ChooseTool(tool) | Edit::ToggleTool(tool)) => brush.tool == tool,
            Command::Go(workspace) => self.workspace == workspace,
            Command::Edit(Edit::ChooseInk(ink)) => brush.ink == ink,
            Command::Set(SettingsCommand::ToggleLayer(layer)) => preferences.layer == Some(layer),
            Command::Set(SettingsCommand::ToggleRoute(kind)) => preferences.routes[kind as usize],
            _ => match action {
                Action::BorderLock => brush.locks_border,
                Action::MirrorAcross => brush.mirrors_across,
                Action::MirrorDown => brush.mirrors_down,
                Action::Grid => preferences.grid,
                Action::Rulers => preferences.rulers,
                Action::Unreachable => preferences.shows_unreachable,
                Action::Play => self.playback.is_playing,
                Action::Walk => self.study.walk().is_some(),
                Action::Quiz => self.study.quiz.is_some(),
                _ => false,
            },
        }
    }
}
