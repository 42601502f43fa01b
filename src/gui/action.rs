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
        ExportJudgeText "Export input and answers…" FileOutput [ctrl(Key::E)],
        Quit "Quit" LogOut [ctrl(Key::Q)],
    }
    "Editing" {
        Undo "Undo" Undo2 [ctrl(Key::Z)],
        Redo "Redo" Redo2 [ctrl(Key::Y), ctrl_shift(Key::Z)],
        Copy "Copy" Copy [ctrl(Key::C)],
        CopyAll "Copy all mazes" Files [],
        CopyAnswer "Copy the answer" ClipboardCopy [],
        Paste "Paste" ClipboardPaste [ctrl(Key::V)],
        Cancel "Cancel" X [key(Key::Escape)],
    }
    "Tools" {
        Brush "Brush" Paintbrush [key(Key::B)],
        Eraser "Eraser" Eraser [key(Key::E)],
        Wall "Wall" BrickWall [key(Key::Num1)],
        Floor "Floor" Square [key(Key::Num2)],
        Start "Start" LogIn [key(Key::Num3)],
        Exit "Exit" Flag [key(Key::Num4)],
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
        Help "Rules and keys" Keyboard [key(Key::F1)],
    }
}

impl Action {
    /// The toggles, in the order of `RouteKind`.
    pub const ROUTES: [Self; 3] = [Self::LeftRoute, Self::RightRoute, Self::ShortestRoute];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::GROUPS.iter().flat_map(|(_, actions)| actions.iter().copied())
    }

    pub fn key_text(self, ctx: &egui::Context) -> Option<String> {
        self.shortcuts().first().map(|shortcut| ctx.format_shortcut(shortcut))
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
