## Other programs' mazes

note-symbols = read as { $form }, with { $roles }
note-own-picture = read from the mazes that the picture carries inside
note-markers-moved = the start and the exit were moved into the gaps beside them
form-characters = a grid of characters
form-doubled = a grid with two characters to a square
form-table = a table
form-array = an array, without the code round it
form-quoted = a list of rows in quotes, without the code round them
form-drawing = a line drawing, in which each cell, wall and post is a square
form-tiled = a Tiled map
form-moving-ai = a Moving AI map
form-picture = a picture of { $size } squares
form-thin-wall-picture = a picture of { $size } squares, in which each cell, wall and post is a square
meaning-wall = { $symbols } for wall
meaning-floor = { $symbols } for floor
meaning-start = { $symbols } for the start
meaning-exit = { $symbols } for the exit
symbol-blank = a blank
symbol-count = { $symbol } ({ $count })

## What is not read

read-office = this is a Word document, an old or locked workbook, or a zip archive; save the maze as plain text, CSV or .xlsx
read-unread-form = this is a { $form } file, which is not read; save it as PNG or as text
read-markup-without-grid = this { $form } has no rows of squares; lists of cells, of walls or of coordinates are not read
read-workbook-without-grid = the workbook has no grid of values; the colours of cells are not read, but a screenshot of them can be
read-tiled = this Tiled map has no tile layer that can be read; in its properties, choose CSV as the layer format and turn Infinite off
read-too-many-symbols = the grid has more than { $most } different symbols
read-posts-misaligned = the posts of this line drawing do not line up, or have no room for cells between them
read-drawing-unexplained = this line drawing has more in its cells than one square each can hold; remove what is not part of the maze
read-all-the-same = every square is the same, { $symbol }, so there is no maze
read-svg-too-costly = this SVG has more shapes, layers, filters or embedded pixels than can be drawn in a few seconds; save it as PNG
read-rows-uneven = these rows differ too much in length to be a maze; the longest has { $longest } characters
read-buffered-too-large = a WebP or a progressive JPEG may have at most { $most } megapixels; make it smaller, or save it as PNG
read-picture-blank = the picture is all one colour, or its colours are too alike

## What the user must settle

read-picture-without-grid = no even grid of squares was found in these { $size } pixels; give the number of squares with `cornmaze convert --grid WxH`, or place the grid in the window
read-wall-unclear = it is not clear what is wall among { $symbols }; say so with `cornmaze convert --legend "{ $legend }"`, or the other way round
read-start-unclear = { $symbols } occur once each, but it is not clear which is the start; say so with `cornmaze convert --legend "{ $legend }"`, or the other way round
read-symbols-unclear =
    { $count ->
        [one] unknown square { $symbols }; if it is no slip, give its role
       *[other] unknown squares { $symbols }; give their roles
    }, as in `cornmaze convert --legend "{ $legend }"`
read-wall-not-there = the legend's wall is not in the grid, which has { $symbols }
read-colours-unclear = in a picture of { $size } squares, { $doubt }; if that size is wrong, give --grid WxH

## The command line

help-any-legend = The roles in another program's maze, as in wall=X,floor=O,start=A,exit=B. A symbol may be a colour, such as red or #ff0000, or the word space
help-any-grid = The squares across and down in a picture. Count each thin wall as a square
cli-write-a-legend = write roles and their symbols, as in wall=X,floor=O,start=A,exit=B; write a space as space, and a comma as U+002C
cli-legend-twice = { $symbol } is given two roles

## The window

action-import = Import…
open-note-inferred = { $name } was { $note }. If that is wrong, choose File > Import.
import-title = Import { $name }
import-clipboard = the clipboard
import-picture = The picture, with a grid that can be dragged
import-result = The maze as it would be imported
import-find-grid = Find the grid
import-blank = blank
import-role-of = The role of { $symbol }
import-choose = Choose…
import-choose-roles = choose a role for each symbol that has none
import-place-grid = no grid was found, so give the number of squares, and drag the corners onto those of the maze
import-size-missing = give both the width and the height, of at least 3 squares
import-drag-hint = Drag the grid's corners or sides to move them. Each thin wall counts as a square.
import-ready = Mazes in the file: { $mazes }. The roles hold for all of them.
import-open = Import
encoding-field = Encoding
encoding-name = The encoding of files that are not Unicode
encoding-automatic = Automatic
encoding-guessed = { $encoding } (a guess)
encoding-choose = Choose the encoding…
