## Why a file is refused

read-at-line = line { $line }: { $cause }
read-at-column = line { $line }, column { $column }: { $cause }
read-too-large = the file is beyond the limit of 256 MiB
read-empty = the file is empty
read-pdf = this is a PDF or RTF document; save it as plain text
read-not-text = this is not a text file, or its encoding is not known
read-damaged-text = the text is not valid { $encoding }
read-no-maze = no maze was found; a maze is rows of # . S and E
read-answers = these look like answers, not mazes
read-one-line = these squares are all on one line, with no size before them
read-too-many-rows = maze { $maze } is beyond the limit of { $limit } rows
read-too-many-columns = this row is beyond the limit of { $limit } squares
read-too-many-numbers = too many numbers before maze { $maze }, or a size without its rows; expected the number of mazes, then "width height"
read-fewer-mazes =
    fewer mazes than promised: this line says { $promised } { $promised ->
        [one] maze
       *[other] mazes
    }, but the file has { $found }
read-more-mazes =
    more mazes than promised: this line says { $promised } { $promised ->
        [one] maze
       *[other] mazes
    }, but the file has { $found }
read-size-without-rows = the file is cut short: no rows follow this size
read-unknown-square-in-maze = unknown square { $found } in maze { $maze }; use # . S or E
read-height-first = maze { $maze } gives its height before its width; the width comes first, so write "{ $width } { $height }"
read-row-missing =
    a row is missing: maze { $maze } is { $height } high but has { $rows } { $rows ->
        [one] row
       *[other] rows
    }
read-row-extra =
    too many rows: maze { $maze } is { $height } high but has { $rows } { $rows ->
        [one] row
       *[other] rows
    }
read-row-short =
    row { $row } of maze { $maze } is too short: it has { $squares } { $squares ->
        [one] square
       *[other] squares
    }, and the maze is { $width } wide
read-row-long =
    row { $row } of maze { $maze } is too long: it has { $squares } { $squares ->
        [one] square
       *[other] squares
    }, and the maze is { $width } wide
read-rows-misaligned = the rows of maze { $maze } do not line up
read-row-unlike-first = this row has { $squares } squares, but the first row has { $width }
read-wrong-size = the size is given as { $stated }, but the maze is { $found }
read-wrong-map-size = the header says { $stated }, but the map is { $found }
read-picture-damaged = the picture is damaged, cut short, or of a rare kind; open it and save it again as PNG
read-decoder-failed = the picture cannot be read: it is damaged
read-picture-too-large = { $width }x{ $height } pixels is beyond the limit of 100 megapixels
read-ron-syntax = the RON is not well formed: { $detail }
read-ron-cut-short = the file is cut short: it ends before its brackets close
read-ron-no-mazes = the file holds no mazes
read-ron-version-zero = there is no version 0; write `version: 1`
read-ron-newer = version { $version } is newer than this cornmaze, which reads version { $known }; update it
read-ron-field-missing = `{ $field }` is missing; a file starts `(version: 1, mazes: [`
read-ron-seconds = the time limit must be from 1 to { $most } seconds
read-ron-locks = the locks of maze { $maze } are not all inside it; write each as (row, first column, last column), counting from 1
read-ron-no-rows = maze { $maze } has no `rows`
write-too-large = the file is beyond the limit of 256 MiB, so it would not open again

## How a file was read

note-judge-text = read as judge text, though a judge would not take { $quirks }
note-gaps-became-doors = the two gaps in its border became S and E
note-no-doors = it has no S or E, and not exactly two gaps in its border, so it is a draft
note-stray-text = other text was left out, such as "{ $text }" on line { $line }
note-unknown-fields = read without the unknown fields { $fields }
quirk-byte-order-mark = a byte order mark
quirk-encoding = { $name } encoding
quirk-crlf = Windows line ends
quirk-line-ends = unusual line ends
quirk-invisible = invisible characters
quirk-ellipsis = … for three dots
quirk-full-width = full-width characters
quirk-spaces = unusual spaces
quirk-no-final-newline = a missing final newline
quirk-blank-lines = blank lines
quirk-indentation = indentation
quirk-trailing-blanks = trailing blanks
quirk-numbers = numbers written another way
quirk-lost-line-breaks = lost line breaks
quirk-title = a title
quirk-other-text = other text around the mazes
quirk-no-sizes = mazes without their sizes
quirk-joined-files = several files joined
quirk-no-count = a missing count line
quirk-spaced-squares = spaces between squares
quirk-spaced-and-blank-floor = spaces between squares and for floor
quirk-blank-floor = spaces for floor
quirk-lower-case = lower-case s and e
loss-title = the title
loss-names = the mazes' names
loss-notes = the notes
loss-locks = the locked squares of the drawing
loss-judge-settings = the title, story and time limit for a judge
loss-comments = the comments
loss-unknown-fields = the unknown fields { $fields }
loss-stray-text = the other text, such as "{ $text }" on line { $line }

## Files and folders

system-error =
    { $kind ->
        [NotFound] there is no such file or folder
        [PermissionDenied] permission is denied
        [StorageFull] the disk is full
        [QuotaExceeded] the disk quota is used up
        [ReadOnlyFilesystem] the disk is read-only
        [FileTooLarge] the file is too large
        [NotADirectory] it is not a folder
        [IsADirectory] it is a folder
        [InvalidFilename] the system does not allow that name
        [OutOfMemory] there is not enough memory
       *[other] the system says: { $text }
    }
standard-input = standard input
cannot-read = cannot read { $file }: { $cause }
cannot-write = cannot write { $file }: { $cause }
disk-is-folder = this is a folder, not a file
disk-folder-has-name = a folder has that name
disk-file-has-name = a file has that name
disk-not-ordinary = it is not an ordinary file
disk-read-only = the file is read-only
disk-no-folder = its folder does not exist
disk-folder-occupied = the folder is not empty; --force replaces it and all that it holds
disk-would-remove = replacing it would remove { $file }; name a new folder
disk-interrupted = the export was interrupted, so nothing was changed
wrote-file = wrote { $path }
wrote-over-file = wrote { $path }, replacing the file that was there
wrote-files =
    wrote { $files } files to { $folder }{ $replaced ->
        [0] {""}
       *[other] , replacing { $replaced } of the same name
    }
wrote-folder =
    wrote { $files } { $files ->
        [one] file
       *[other] files
    } to { $path }
wrote-over-folder =
    wrote { $files } { $files ->
        [one] file
       *[other] files
    } to { $path }, replacing all that the folder held
removed-file = removed { $path }
disk-old-folder-moved = { $cause }; the old folder is now in { $folder }
text-guessed = the encoding { $encoding } is a guess; if the text looks wrong, choose another (--encoding)
text-unknown-encoding = name an encoding, such as gbk, big5, shift_jis, windows-1251 or windows-1252
note-judge-settings-left = its title, story and time limit for a judge were left out, since an earlier file has its own
note-ron = read as RON
text-damaged = line { $line } is not valid { $encoding }
read-svg-damaged = the SVG is not well formed at line { $line }
ron-expected = { $symbol } was expected here
ron-expected-quotes = text between double quotes was expected here
ron-expected-number = a whole number of a usual size was expected here
ron-field-missing = the field { $field } is missing
ron-field-repeated = the field { $field } is given twice
ron-too-deep = its brackets are nested too deeply
ron-unexpected = this does not belong here
read-picture-too-costly = reading this picture would pass the limit on memory; open it and save it again as PNG
