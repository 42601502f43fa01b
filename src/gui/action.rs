//! Everything that a menu, a button or a key can ask for, with its words, icon and keys in one table.

use egui::{Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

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
    ($($group:literal { $($name:ident $label:literal $icon:ident [$($key:expr),*],)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($($name,)*)* }

        impl Action {
            /// Under the headings that Help lists them by.
            pub const GROUPS: &[(&str, &[Self])] = &[$(($group, &[$(Self::$name),*])),*];

            pub fn label(self) -> &'static str {
                match self { $($(Self::$name => $label,)*)* }
            }

            pub fn icon(self) -> Icon {
                match self { $($(Self::$name => Icon::$icon,)*)* }
            }

            pub fn shortcuts(self) -> &'static [KeyboardShortcut] {
                match self { $($(Self::$name => const { &[$($key),*] },)*)* }
            }
        }
    };
}

actions! {
    "Files" {
        New "New" FilePlus [ctrl(Key::N)],
        Open "Open…" FolderOpen [ctrl(Key::O)],
        Save "Save" Save [ctrl(Key::S)],
        SaveAs "Save as…" SaveAll [ctrl_shift(Key::S)],
        Export "Export for a judge…" FileOutput [ctrl(Key::E)],
        ExportPicture "Export a picture or worksheet…" Image [ctrl(Key::P)],
        Recover "Recover unsaved work…" LifeBuoy [],
        Quit "Quit" LogOut [ctrl(Key::Q)],
    }
    "Editing" {
        Undo "Undo" Undo2 [ctrl(Key::Z)],
        Redo "Redo" Redo2 [ctrl(Key::Y), ctrl_shift(Key::Z)],
        Cut "Cut" Scissors [ctrl(Key::X)],
        Copy "Copy" Copy [ctrl(Key::C)],
        CopyAll "Copy all mazes" Files [],
        CopyAnswer "Copy the answer" ClipboardCopy [],
        Paste "Paste" ClipboardPaste [ctrl(Key::V)],
        SelectAll "Select all" SquareDashedMousePointer [ctrl(Key::A)],
        Clear "Erase" Delete [key(Key::Delete), key(Key::Backspace)],
        Cancel "Cancel, deselect" X [key(Key::Escape)],
        RotateRight "Rotate right" RotateCw [key(Key::Z)],
        RotateLeft "Rotate left" RotateCcw [shift(Key::Z)],
        FlipHorizontal "Flip left to right" ArrowLeftRight [key(Key::X)],
        FlipVertical "Flip top to bottom" ArrowUpDown [key(Key::Y)],
        Invert "Invert" Contrast [key(Key::I)],
        ExchangeEnds "Exchange S and E" Repeat [key(Key::T)],
        FixFirst "Fix the first broken rule" Wrench [key(Key::F4)],
    }
    "Tools" {
        Brush "Brush" Paintbrush [key(Key::B)],
        Eraser "Eraser" Eraser [key(Key::E)],
        Line "Line" Slash [key(Key::L)],
        Rectangle "Rectangle" RectangleHorizontal [key(Key::R)],
        FilledRectangle "Filled rectangle" SquareSquare [shift(Key::R)],
        Fill "Fill" PaintBucket [key(Key::F), key(Key::G)],
        Select "Select" SquareDashed [key(Key::M)],
        MirrorAcross "Mirror left and right" FlipVertical2 [shift(Key::X)],
        MirrorDown "Mirror top and bottom" FlipHorizontal2 [shift(Key::Y)],
        Wall "Wall" BrickWall [key(Key::Num1)],
        Floor "Floor" Square [key(Key::Num2)],
        Start "Start" LogIn [key(Key::Num3)],
        Exit "Exit" Flag [key(Key::Num4)],
    }
    "Without a mouse" {
        Up "Go up" ArrowUp [key(Key::ArrowUp)],
        Down "Go down" ArrowDown [key(Key::ArrowDown)],
        Left "Go left" ArrowLeft [key(Key::ArrowLeft)],
        Right "Go right" ArrowRight [key(Key::ArrowRight)],
        DragUp "Drag up" ArrowUp [shift(Key::ArrowUp)],
        DragDown "Drag down" ArrowDown [shift(Key::ArrowDown)],
        DragLeft "Drag left" ArrowLeft [shift(Key::ArrowLeft)],
        DragRight "Drag right" ArrowRight [shift(Key::ArrowRight)],
        Press "Paint; begin or end a shape" Pointer [key(Key::Enter)],
    }
    "Studying" {
        Play "Play or pause" Play [key(Key::P)],
        StepOn "Step on" StepForward [key(Key::Period)],
        StepBack "Step back" StepBack [key(Key::Comma)],
        Rewind "Back to S" SkipBack [key(Key::Home)],
        Stop "Show whole routes" CircleStop [key(Key::End)],
        Faster "Faster" FastForward [key(Key::CloseBracket)],
        Slower "Slower" Rewind [key(Key::OpenBracket)],
        WatchNext "Choose the route to play" Eye [key(Key::O)],
        Walk "Walk it yourself" Footprints [key(Key::W)],
        Quiz "Quiz: hide the counts" EyeOff [key(Key::Q)],
        CheckAnswers "Mark answers" ListChecks [],
        CheckProgram "Test a program" FileCode [ctrl(Key::T)],
        CheckClass "Grade a class" GraduationCap [],
        Visits "Visits to each square" Flame [key(Key::V)],
        StepNumbers "Step numbers" ListOrdered [key(Key::S)],
        Distance "Distance from S" Ruler [key(Key::D)],
        Unreachable "Unreachable floor" Ban [key(Key::U)],
    }
    "Mazes" {
        AddMaze "Add a maze…" Plus [key(Key::N)],
        Duplicate "Duplicate" CopyPlus [ctrl(Key::D)],
        Rename "Rename" TextCursorInput [key(Key::F2)],
        DeleteMaze "Delete the maze" Trash [ctrl(Key::Delete)],
        PreviousMaze "Previous maze" ChevronUp [key(Key::PageUp)],
        NextMaze "Next maze" ChevronDown [key(Key::PageDown)],
        MoveUp "Move up the list" ArrowUp [alt(Key::PageUp)],
        MoveDown "Move down the list" ArrowDown [alt(Key::PageDown)],
        Resize "Resize…" Scaling [ctrl(Key::R)],
    }
    "View" {
        ZoomIn "Zoom in" ZoomIn [ctrl(Key::Plus), ctrl(Key::Equals), ctrl_shift(Key::Plus), ctrl_shift(Key::Equals)],
        ZoomOut "Zoom out" ZoomOut [ctrl(Key::Minus)],
        Fit "Fit to the window" Maximize [ctrl(Key::Num0)],
        Grid "Grid" Grid3x3 [ctrl(Key::G)],
        LeftRoute "Left-hand route" CornerUpLeft [key(Key::Num5)],
        RightRoute "Right-hand route" CornerUpRight [key(Key::Num6)],
        ShortestRoute "Shortest route" Route [key(Key::Num7)],
        ShowSolve "Counts and rules" Route [ctrl(Key::Num1)],
        ShowCheck "Check homework" ClipboardCheck [ctrl(Key::Num2)],
        ShowMake "Generate or design…" WandSparkles [ctrl(Key::Num3)],
        Reroll "Generate another" Dices [key(Key::F5)],
        Help "Rules and keys" Keyboard [key(Key::F1)],
    }
}

impl Action {
    /// The toggles, in the order of `RouteKind`.
    pub const ROUTES: [Self; 3] = [Self::LeftRoute, Self::RightRoute, Self::ShortestRoute];

    pub const LAYERS: [Self; 4] =
        [Self::Visits, Self::StepNumbers, Self::Distance, Self::Unreachable];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::GROUPS.iter().flat_map(|(_, actions)| actions.iter().copied())
    }

    /// Each shortcut, as its keys are labelled.
    pub fn key_texts(self, ctx: &egui::Context) -> impl Iterator<Item = String> {
        self.shortcuts().iter().map(|shortcut| {
            let (text, key) = (ctx.format_shortcut(shortcut), shortcut.logical_key);
            let is_bracket = matches!(key, Key::OpenBracket | Key::CloseBracket);
            if is_bracket { text.replace(key.name(), key.symbol_or_name()) } else { text }
        })
    }

    pub fn key_text(self, ctx: &egui::Context) -> Option<String> {
        self.key_texts(ctx).next()
    }

    pub fn tooltip(self, ctx: &egui::Context) -> String {
        let label = self.label().trim_end_matches('…');
        self.key_text(ctx).map_or(label.to_owned(), |key| format!("{label} ({key})"))
    }
}

#[test]
fn no_two_actions_share_a_key_or_a_label() {
    for (first, a) in Action::all().enumerate() {
        for b in Action::all().skip(first + 1) {
            assert!(a.shortcuts().iter().all(|key| !b.shortcuts().contains(key)), "{a:?} {b:?}");
            assert_ne!(a.label(), b.label());
        }
    }
}
