//! Everything that a menu, a button or a key can ask for, with its words, icon and keys in one table.

mod availability;
pub mod dispatch;
pub mod keys;

use egui::{Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

use super::platform::IS_BROWSER;
use crate::language::{Message, message, say};
use crate::maze::Direction;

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
    ($($group:literal { $($name:ident => $label:literal $icon:ident [$($key:expr),*],)* })*) => {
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
    "group-files" {
        New => "action-new" FilePlus [ctrl(Key::N)],
        Open => "action-open" FolderOpen [ctrl(Key::O)],
        Import => "action-import" Import [],
        Save => "action-save" Save [ctrl(Key::S)],
        SaveAs => "action-save-as" SaveAll [ctrl_shift(Key::S)],
        Export => "action-export" FileOutput [ctrl(Key::E)],
        ExportPicture => "action-export-picture" Image [ctrl(Key::P)],
        ExportAnimation => "action-export-animation" Film [],
        SetHomework => "action-set-homework" NotebookPen [],
        Recover => "action-recover" LifeBuoy [],
        Quit => "action-quit" LogOut [ctrl(Key::Q)],
    }
    "group-editing" {
        Undo => "action-undo" Undo2 [ctrl(Key::Z)],
        Redo => "action-redo" Redo2 [ctrl(Key::Y), ctrl_shift(Key::Z)],
        Cut => "action-cut" Scissors [ctrl(Key::X)],
        Copy => "action-copy" Copy [ctrl(Key::C)],
        CopyAll => "action-copy-all" Files [],
        CopyAnswer => "action-copy-answer" ClipboardCopy [],
        CopyLink => "action-copy-link" Link [],
        Paste => "action-paste" ClipboardPaste [ctrl(Key::V)],
        SelectAll => "action-select-all" SquareDashedMousePointer [ctrl(Key::A)],
        Clear => "action-clear" Delete [key(Key::Delete), key(Key::Backspace)],
        Cancel => "action-cancel" X [key(Key::Escape)],
        RotateRight => "action-rotate-right" RotateCw [key(Key::Z)],
        RotateLeft => "action-rotate-left" RotateCcw [shift(Key::Z)],
        FlipHorizontal => "action-flip-horizontal" ArrowLeftRight [key(Key::X)],
        FlipVertical => "action-flip-vertical" ArrowUpDown [key(Key::Y)],
        Invert => "action-invert" Contrast [key(Key::I)],
        ExchangeEnds => "action-exchange-ends" Repeat [key(Key::T)],
        FixFirst => "action-fix-first" Wrench [key(Key::F4)],
    }
    "group-tools" {
        Brush => "action-brush" Paintbrush [key(Key::B)],
        Eraser => "action-eraser" Eraser [key(Key::E)],
        Line => "action-line" Slash [key(Key::L)],
        Rectangle => "action-rectangle" RectangleHorizontal [key(Key::R)],
        FilledRectangle => "action-filled-rectangle" SquareSquare [shift(Key::R)],
        Ellipse => "action-ellipse" Circle [key(Key::C)],
        FilledEllipse => "action-filled-ellipse" CircleDot [shift(Key::C)],
        Fill => "action-fill" PaintBucket [key(Key::F), key(Key::G)],
        Select => "action-select" SquareDashed [key(Key::M)],
        LockSquares => "action-lock-squares" Pin [shift(Key::K)],
        LargerBrush => "action-larger-brush" Plus [key(Key::Equals), key(Key::Plus), shift(Key::Plus), shift(Key::Equals)],
        SmallerBrush => "action-smaller-brush" Minus [key(Key::Minus)],
        BorderLock => "action-border-lock" LockKeyhole [key(Key::K)],
        MirrorAcross => "action-mirror-across" FlipVertical2 [shift(Key::X)],
        MirrorDown => "action-mirror-down" FlipHorizontal2 [shift(Key::Y)],
        Wall => "action-wall" BrickWall [key(Key::Num1)],
        Floor => "action-floor" Square [key(Key::Num2)],
        Start => "action-start" LogIn [key(Key::Num3)],
        Exit => "action-exit" Flag [key(Key::Num4)],
    }
    "group-keyboard" {
        Up => "action-up" ArrowUp [key(Key::ArrowUp)],
        Down => "action-down" ArrowDown [key(Key::ArrowDown)],
        Left => "action-left" ArrowLeft [key(Key::ArrowLeft)],
        Right => "action-right" ArrowRight [key(Key::ArrowRight)],
        DragUp => "action-drag-up" ArrowUp [shift(Key::ArrowUp)],
        DragDown => "action-drag-down" ArrowDown [shift(Key::ArrowDown)],
        DragLeft => "action-drag-left" ArrowLeft [shift(Key::ArrowLeft)],
        DragRight => "action-drag-right" ArrowRight [shift(Key::ArrowRight)],
        Press => "action-press" Pointer [key(Key::Enter)],
    }
    "group-studying" {
        Play => "action-play" Play [key(Key::P)],
        StepOn => "action-step-on" StepForward [key(Key::Period)],
        StepBack => "action-step-back" StepBack [key(Key::Comma)],
        Rewind => "action-rewind" SkipBack [key(Key::Home)],
        Stop => "action-stop" CircleStop [key(Key::End)],
        Faster => "action-faster" FastForward [key(Key::CloseBracket)],
        Slower => "action-slower" Rewind [key(Key::OpenBracket)],
        WatchNext => "action-watch-next" Eye [key(Key::O)],
        Walk => "action-walk" Footprints [key(Key::W)],
        Quiz => "action-quiz" EyeOff [key(Key::Q)],
        CheckAnswers => "action-check-answers" ListChecks [],
        CheckProgram => "action-check-program" FileCode [ctrl(Key::T)],
        CheckClass => "action-check-class" GraduationCap [],
        ChooseCompiler => "action-choose-compiler" FolderCog [],
        Visits => "action-visits" Flame [key(Key::V)],
        StepNumbers => "action-step-numbers" ListOrdered [key(Key::S)],
        Distance => "action-distance" Ruler [key(Key::D)],
        Flips => "action-flips" Diff [key(Key::A)],
        Unreachable => "action-unreachable" Ban [key(Key::U)],
    }
    "group-mazes" {
        AddMaze => "action-add-maze" Plus [key(Key::N)],
        Duplicate => "action-duplicate" CopyPlus [ctrl(Key::D)],
        Rename => "action-rename" TextCursorInput [key(Key::F2)],
        DeleteMaze => "action-delete-maze" Trash [ctrl(Key::Delete)],
        PreviousMaze => "action-previous-maze" ChevronUp [key(Key::PageUp)],
        NextMaze => "action-next-maze" ChevronDown [key(Key::PageDown)],
        MoveUp => "action-move-up" ArrowUp [alt(Key::PageUp)],
        MoveDown => "action-move-down" ArrowDown [alt(Key::PageDown)],
        SortLeft => "action-sort-left" ArrowDownNarrowWide [],
        SortRight => "action-sort-right" ArrowDownNarrowWide [],
        SortShortest => "action-sort-shortest" ArrowDownNarrowWide [],
        Resize => "action-resize" Scaling [ctrl(Key::R)],
    }
    "group-view" {
        ZoomIn => "action-zoom-in" ZoomIn [ctrl(Key::Plus), ctrl(Key::Equals), ctrl_shift(Key::Plus), ctrl_shift(Key::Equals)],
        ZoomOut => "action-zoom-out" ZoomOut [ctrl(Key::Minus)],
        Fit => "action-fit" Maximize [ctrl(Key::Num0)],
        Grid => "action-grid" Grid3x3 [ctrl(Key::G)],
        Rulers => "action-rulers" RulerDimensionLine [ctrl_shift(Key::G)],
        Trace => "action-trace" ImagePlus [],
        StopTracing => "action-stop-tracing" ImageOff [],
        ListPanel => "action-list-panel" PanelLeft [key(Key::F6)],
        SidePanel => "action-side-panel" PanelRight [key(Key::F7)],
        Present => "action-present" Presentation [key(Key::F11)],
        LeftRoute => "action-left-route" CornerUpLeft [key(Key::Num5)],
        RightRoute => "action-right-route" CornerUpRight [key(Key::Num6)],
        ShortestRoute => "action-shortest-route" Route [key(Key::Num7)],
        ShowSolve => "action-show-solve" Route [ctrl(Key::Num1)],
        ShowCheck => "action-show-check" ClipboardCheck [ctrl(Key::Num2)],
        ShowMake => "action-show-make" WandSparkles [ctrl(Key::Num3)],
        ShowTune => "action-show-tune" SlidersHorizontal [ctrl(Key::Num4)],
        Reroll => "action-reroll" Dices [key(Key::F5)],
        Help => "action-help" Keyboard [key(Key::F1)],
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

    pub const SORTS: [Self; 3] = [Self::SortLeft, Self::SortRight, Self::SortShortest];

    /// These actions have the keys for a new window and a new tab, which no page is given.
    const KEPT_BY_BROWSERS: [Self; 2] = [Self::New, Self::CheckProgram];

    /// The actions that this platform has.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|action| action.is_offered())
    }

    pub fn is_offered(self) -> bool {
        match self {
            Self::CopyLink => IS_BROWSER,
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
