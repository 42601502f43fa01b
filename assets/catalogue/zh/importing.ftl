## Other programs' mazes

note-symbols = 已按{ $form }读取：{ $roles }
note-own-picture = 已读取图片中内嵌的迷宫
note-markers-moved = 起点和终点已移到旁边的缺口处
form-characters = 字符网格
form-doubled = 每格两个字符的网格
form-table = 表格
form-array = 数组（不含周围的代码）
form-quoted = 字符串列表（不含周围的代码）
form-drawing = 线条图（每个格子、每段墙和每个拐角各算一格）
form-tiled = Tiled 地图
form-moving-ai = Moving AI 地图
form-picture = { $size } 格的图片
form-thin-wall-picture = { $size } 格的图片（每个格子、每段墙和每个拐角各算一格）
meaning-wall = { $symbols } 是墙
meaning-floor = { $symbols } 是空地
meaning-start = { $symbols } 是起点
meaning-exit = { $symbols } 是终点
symbol-blank = 空白
symbol-count = { $symbol }（{ $count } 个）

## What is not read

read-office = 这是 Word 文档、旧版或加密的工作簿，或者 zip 压缩包；请把迷宫另存为纯文本、CSV 或 .xlsx
read-unread-form = 这是 { $form } 文件，无法读取；请另存为 PNG 或文本
read-markup-without-grid = 这个 { $form } 文件中没有按行排列的格子；不支持读取格子、墙或坐标的列表
read-workbook-without-grid = 工作簿中没有由数值组成的网格；单元格的颜色无法读取，但可以读取它们的截图
read-tiled = 这张 Tiled 地图中没有可读取的图块层；请在地图属性中把图层格式设为 CSV，并关闭“无限”
read-too-many-symbols = 网格中的符号超过了 { $most } 种
read-posts-misaligned = 这张线条图的拐角没有对齐，或者拐角之间没有留出格子
read-drawing-unexplained = 这张线条图的格子里内容太多，一格放不下；请删去不属于迷宫的内容
read-all-the-same = 每个格子都一样，都是 { $symbol }，所以没有迷宫
read-svg-too-costly = 这个 SVG 的图形、图层、滤镜或内嵌像素太多，无法在几秒内画出；请另存为 PNG
read-rows-uneven = 这些行的长度相差太大，不像是迷宫；最长的一行有 { $longest } 个字符
read-buffered-too-large = WebP 或渐进式 JPEG 图片最多只能有 { $most } 百万像素；请缩小图片，或另存为 PNG
read-picture-blank = 图片只有一种颜色，或者颜色过于接近

## What the user must settle

read-picture-without-grid = 在这张 { $size } 像素的图片中没有找到均匀的网格；请用 `cornmaze convert --grid WxH` 给出格数，或在窗口中放置网格
read-wall-unclear = 无法确定 { $symbols } 中哪个是墙；请用 `cornmaze convert --legend "{ $legend }"` 指明（也可能正好相反）
read-start-unclear = { $symbols } 各出现一次，但无法确定哪个是起点；请用 `cornmaze convert --legend "{ $legend }"` 指明（也可能正好相反）
read-symbols-unclear = 有 { $count } 种未知的格子：{ $symbols }；如果不是笔误，请指明含义，例如 `cornmaze convert --legend "{ $legend }"`
read-wall-not-there = 网格中没有 --legend 指定的墙符号；现有的符号是 { $symbols }
read-colours-unclear = 在 { $size } 格的图片中，{ $doubt }；如果格数不对，请给出 --grid WxH

## The command line

help-any-legend = 其他程序的迷宫中各符号的含义，例如 wall=X,floor=O,start=A,exit=B。符号也可以是颜色（如 red 或 #ff0000）或 space（空格）
help-any-grid = 图片中横向和纵向的格数。细墙也各算一格
cli-write-a-legend = 请写出各含义及其符号，例如 wall=X,floor=O,start=A,exit=B；空格写作 space，逗号写作 U+002C
cli-legend-twice = { $symbol } 被指定了两种含义

## The window

action-import = 导入…
open-note-inferred = { $name }：{ $note }。如果不对，请选择“文件 > 导入”。
import-title = 导入 { $name }
import-clipboard = 剪贴板
import-picture = 图片，上面的网格可以拖动
import-result = 导入后的迷宫
import-find-grid = 自动查找网格
import-blank = 空白
import-role-of = { $symbol } 的含义
import-choose = 请选择…
import-choose-roles = 请为尚未确定的符号选择含义
import-place-grid = 没有找到网格，请填写格数，并把四角拖到迷宫的四角上
import-size-missing = 请同时填写宽度和高度，每边至少 3 格
import-drag-hint = 可以拖动网格的角或边。细墙也各算一格。
import-ready = 文件中有 { $mazes } 个迷宫，这些含义对它们都适用。
import-open = 导入
encoding-field = 编码
encoding-name = 非 Unicode 文件的编码
encoding-automatic = 自动
encoding-guessed = { $encoding }（推测）
encoding-choose = 选择编码…
