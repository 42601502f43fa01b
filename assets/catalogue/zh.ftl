# Everything that cornmaze says, in Simplified Chinese. The translation is a model's.
# After adding a character, run assets/fonts/subset.sh.

## Grammar

sentence = { CLOSED($text, stop: "。") }
list-and = { $first }和{ $second }
list-comma = { $first }、{ $second }
list-clauses = { $first }；{ $second }
subject-and-detail = { $subject }：{ $detail }
just-the-error = { $error }
quoted = “{ $text }”
language-name = 简体中文

## Mazes, counts and rules

position = 第 { $row } 行第 { $column } 列
maze-number = 迷宫 { $number }
about-maze = 迷宫 { $maze }：{ $detail }
side-top = 上边
side-right = 右边
side-bottom = 下边
side-left = 左边
way-up = 上
way-right = 右
way-down = 下
way-left = 左
route-left = 左手
route-right = 右手
route-shortest = 最短路
route-left-in-sentence = 左手
route-right-in-sentence = 右手
route-shortest-in-sentence = 最短路
shape-empty = 迷宫至少要有一个格子
shape-too-large = { $width }x{ $height } 超过了每边 { $limit } 格的上限
shape-ragged = 第 { $row } 行有 { $found } 格，但第一行有 { $expected } 格
shape-unknown-square = 第 { $row } 行第 { $column } 列：无法识别字符 { $found }；只能使用 # . S E
fault-size = 题目要求每边 3 到 40 格，而这个迷宫是 { $width }x{ $height }。
fault-missing = 没有 { $marker }。迷宫必须恰好有一个。
fault-repeated = { $marker } 不止一个。
fault-inside = { $marker } 在迷宫内部，它必须在边界上。
fault-in-corner = { $marker } 在角上，它必须在某一条边的中段。
fault-gap = 边界有缺口。除 S 和 E 外，边界必须都是墙。
fault-adjacent = S 和 E 相邻，它们之间至少要隔一格墙。
fault-cut-off = 从 S 无法到达 E。
reason-arrived = 到达 E，共走过 { $squares } 格。
reason-walled-in = 无路可走。
reason-circling = 即将重复第一步，所以永远到不了终点。
reason-starts = 从 S 出发（S 也计数），向{ $way }走。
reason-nearer = 向{ $way }走，离 E 又近一格。
reason-hand-open = { $hand }侧可以走，所以{ $hand }转。
reason-straight = { $hand }侧是墙，前方可以走，所以直行。
reason-turns-away = { $hand }侧和前方都是墙，所以{ $other }转。
reason-dead-end = 三面是墙，走进了死胡同，所以掉头。

## Why a file is refused

read-at-line = 第 { $line } 行：{ $cause }
read-at-column = 第 { $line } 行第 { $column } 列：{ $cause }
read-too-large = 文件超过了 256 MiB 的上限
read-empty = 文件是空的
read-office = 这是 Office 文件或 zip 压缩包；请另存为纯文本或 CSV
read-pdf = 这是 PDF 或 RTF 文档；请另存为纯文本
read-not-text = 这不是文本文件，或者编码无法识别
read-damaged-text = 文本不是有效的 { $encoding } 编码
read-no-maze = 没有找到迷宫；迷宫由若干行 # . S E 组成
read-answers = 这些内容像是答案，而不是迷宫
read-one-line = 这些格子全在一行，而且前面没有给出尺寸
read-too-many-rows = 迷宫 { $maze } 超过了 { $limit } 行的上限
read-too-many-columns = 这一行超过了 { $limit } 格的上限
read-too-many-numbers = 迷宫 { $maze } 前面的数字太多，或者某个尺寸后面没有迷宫；应先写迷宫个数，再写“宽 高”
read-fewer-mazes = 迷宫数量不足：这一行写的是 { $promised } 个，但文件里只有 { $found } 个
read-more-mazes = 迷宫数量过多：这一行写的是 { $promised } 个，但文件里有 { $found } 个
read-size-without-rows = 文件不完整：这个尺寸后面没有迷宫
read-unknown-square-in-maze = 迷宫 { $maze } 中有无法识别的字符 { $found }；只能使用 # . S E
read-unknown-square = 无法识别字符 { $found }
read-height-first = 迷宫 { $maze } 把高写在了宽的前面；应先宽后高，写成“{ $width } { $height }”
read-row-missing = 缺少行：迷宫 { $maze } 的高是 { $height }，但只有 { $rows } 行
read-row-extra = 行数过多：迷宫 { $maze } 的高是 { $height }，但有 { $rows } 行
read-row-short = 迷宫 { $maze } 的第 { $row } 行太短：只有 { $squares } 格，而迷宫的宽是 { $width }
read-row-long = 迷宫 { $maze } 的第 { $row } 行太长：有 { $squares } 格，而迷宫的宽是 { $width }
read-rows-misaligned = 迷宫 { $maze } 的各行没有对齐
read-row-unlike-first = 这一行有 { $squares } 格，但第一行有 { $width } 格
read-wrong-size = 给出的尺寸是 { $stated }，但迷宫实际是 { $found }
read-wrong-map-size = 文件头写的是 { $stated }，但地图实际是 { $found }
read-one-row = 没有找到迷宫；迷宫至少要有两行
read-unknown-cell = 第 { $cell } 个单元格是“{ $text }”；只能使用 1、0、S、E
read-corners-misaligned = 这幅字符画的拐角（+）没有对齐
read-picture-damaged = 无法读取图片：{ $detail }
read-palette-damaged = 无法读取图片：调色板已损坏
read-decoder-failed = 无法读取图片：文件已损坏
read-picture-too-large = { $width }x{ $height } 像素超过了一亿像素的上限
read-picture-blank = 图片是空白的；墙必须是深色
read-picture-without-grid = 图片中没有找到黑白方格
read-ron-syntax = RON 语法有误：{ $detail }
read-ron-cut-short = 文件不完整：括号还没闭合就结束了
read-ron-no-mazes = 文件里没有迷宫
read-ron-version-zero = 不存在版本 0；请写 `version: 1`
read-ron-newer = 文件是版本 { $version }，而当前的 cornmaze 只能读取版本 { $known }；请升级 cornmaze
read-ron-field-missing = 缺少 `{ $field }`；文件应以 `(version: 1, mazes: [` 开头
read-ron-no-rows = 迷宫 { $maze } 缺少 `rows`
write-too-large = 文件会超过 256 MiB 的上限，保存后将无法再打开

## How a file was read

note-judge-text = 已按评测输入格式读取，但正式的评测数据里不应有：{ $quirks }
note-characters = 已按字符网格读取，{ $wall } 是墙，{ $floor } 是空地
note-moving-ai = 已按 Moving AI 地图读取，树和水都算作墙
note-table-one-is-wall = 已按表格读取，1 是墙，0 是空地
note-table-zero-is-wall = 已按表格读取，0 是墙，1 是空地
note-table = 已按表格读取，每个单元格是一格
note-thin-walls = 已按细墙字符画读取，每段墙变成一格
note-quoted = 已读取引号中的各行，忽略了周围的代码和注释
note-picture-enlarged = 已按 { $size } 格的图片读取，深色是墙，每格 { $pixels } 像素
note-picture-thin-walls = 已按 { $size } 格的图片读取，深色是墙，每段细墙变成一格
note-picture-pixels = 已按 { $size } 格的图片读取，深色是墙，每个像素是一格
note-gaps-became-doors = 边界上的两个缺口被当作 S 和 E
note-no-doors = 其中没有 S 和 E，边界上的缺口也不是恰好两个，所以作为草稿打开
note-stray-text = 忽略了其他文字，例如第 { $line } 行的“{ $text }”
note-unknown-fields = 读取时忽略了未知字段 { $fields }
quirk-byte-order-mark = 字节顺序标记（BOM）
quirk-encoding = { $name } 编码
quirk-crlf = Windows 换行符
quirk-line-ends = 少见的换行符
quirk-invisible = 不可见字符
quirk-ellipsis = 代替三个点的省略号
quirk-full-width = 全角字符
quirk-spaces = 特殊空格
quirk-no-final-newline = 末尾缺少换行
quirk-blank-lines = 空行
quirk-indentation = 缩进
quirk-trailing-blanks = 行末空格
quirk-numbers = 写法不规范的数字
quirk-lost-line-breaks = 丢失换行的行
quirk-title = 标题
quirk-other-text = 迷宫以外的文字
quirk-no-sizes = 没写尺寸的迷宫
quirk-joined-files = 拼接在一起的多个文件
quirk-no-count = 缺少数据组数
quirk-spaced-squares = 格子之间的空格
quirk-spaced-and-blank-floor = 用作分隔和空地的空格
quirk-blank-floor = 表示空地的空格
quirk-lower-case = 小写的 s、e
loss-title = 标题
loss-names = 迷宫的名称
loss-notes = 备注
loss-comments = 注释
loss-unknown-fields = 未知字段 { $fields }
loss-stray-text = 其他文字（例如第 { $line } 行的“{ $text }”）

## Files and folders

system-error =
    { $kind ->
        [NotFound] 文件或文件夹不存在
        [PermissionDenied] 没有权限
        [StorageFull] 磁盘已满
        [QuotaExceeded] 超出磁盘配额
        [ReadOnlyFilesystem] 磁盘是只读的
        [FileTooLarge] 文件太大
        [NotADirectory] 这不是文件夹
        [IsADirectory] 这是文件夹
        [InvalidFilename] 文件名无效
        [OutOfMemory] 内存不足
       *[other] 系统错误：{ $text }
    }
standard-input = 标准输入
cannot-read = 无法读取 { $file }：{ $cause }
cannot-write = 无法写入 { $file }：{ $cause }
disk-is-folder = 这是文件夹，不是文件
disk-folder-has-name = 已有同名的文件夹
disk-file-has-name = 已有同名的文件
disk-not-ordinary = 这不是普通文件
disk-read-only = 文件是只读的
disk-no-folder = 它所在的文件夹不存在
disk-folder-occupied = 文件夹不是空的；加上 --force 会替换它及其中的全部内容
disk-would-remove = 替换它会删除 { $file }；请指定一个新文件夹
disk-old-folder-moved = { $cause }；原文件夹现在位于 { $folder }

## Generating and designing

style-backtracker = 深度优先回溯
style-prim = Prim 算法
style-kruskal = Kruskal 算法
style-wilson = Wilson 算法
style-division = 递归分割
style-caves = 洞穴
style-rooms = 房间
style-spiral = 螺旋
style-scattered = 随机障碍
generated-name = { $style }，种子 { $seed }
generated-name-in-series = { $style }，种子 { $seed }，第 { $number } 个
make-too-small = 迷宫至少是 3x3，不能是 { $width }x{ $height }
make-side-too-short = S 和 E 在同一条边上时，这条边至少要有 5 格
make-over-a-million = { $count } 个迷宫超过了一百万个的上限
make-file-too-large = { $count } 个迷宫太多了：文件会超过 256 MiB 的上限
make-nothing-selected = 请先选中边界以内的一些格子
make-count-too-small = 不可能达到：S 和 E 不相邻，所以每个格数至少是 3
make-hand-beats-shortest = 不可能达到：左手和右手的格数都不会小于最短路
make-parity = 不可能达到：三个格数的奇偶性一定相同（考虑黑白染色）
make-shortest-too-long = 不可能达到：{ $width }x{ $height } 的迷宫里，最短路至多 { $most } 格
make-hands-too-long = 不可能达到：{ $width }x{ $height } 的迷宫里，左手与右手之和至多是 { $most }
goal-left = 左手最长
goal-right = 右手最长
goal-shortest = 最短路最长
goal-both = 左右手都尽量长
goal-exactly = 目标 { $left } { $right } { $shortest }
score-best = 目前最好是 { $count } 格
score-reached = 已达到目标
score-short = 与目标相差 { $squares } 格

## Pictures and worksheets

picture-too-many-mazes = 一张图片最多容纳 { $most } 个迷宫；请用 --maze 选一个，或者导出为 PDF
picture-not-drawn = 无法绘制图片：{ $detail }
picture-too-large = 图片太大
picture-no-font = 这台电脑上没有能显示{ $texts }的字体；请安装合适的字体，或者导出为 SVG
worksheet-title = 玉米迷宫
worksheet-key = 参考答案
worksheet-name = 姓名
worksheet-task = 从 S 走到 E：先用左手扶墙走，再用右手扶墙走，最后走最短路。
worksheet-counting = 分别数出经过的格数。S 和 E 都要算，重复经过的格子重复计数。

## The examples

example-lopsided = 一边倒
example-lopsided-notes = 没有环时，每条死胡同不是左手走到，就是右手走到。这里的死胡同大多在出路的左侧，所以左手要多走很多。
example-comb = 梳子
example-comb-notes = 左手会走进每一根梳齿再退出来，右手则一直沿着梳背走。
example-ring-roads = 环形道路
example-ring-roads-notes = 环把墙围成了孤岛。扶着外墙的手碰不到这些孤岛，所以左右手都找不到穿过中间的近路。
example-open-room = 空房间
example-open-room-notes = 左右手都贴着墙走，最短路则直接穿过空地。用回溯搜索求最短路，在这样的房间里会严重超时。
example-pumpkin = 南瓜
example-pumpkin-notes = 眼睛和嘴巴是封闭的空地。题目允许这样的区域，任何路线都不会经过它们。
example-island = 孤岛
example-island-notes = E 不在边界上，而在墙的孤岛上，左右手都会永远绕圈。这就是题目要求 S 和 E 都在边界上的原因。
example-longest-left = 超长左手路线
example-longest-left-notes = S 和 E 只隔着一个拐角，左手却把迷宫的其余部分走了两遍。由 cornmaze design 搜索得到。
example-longest-both = 左右都绕远
example-longest-both-notes = E 正好在空地轮廓的一半处，所以哪只手都不占便宜。由 cornmaze design 搜索得到。
example-longest-shortest = 没有近路
example-longest-shortest-notes = 同样大的地方，斜向的阶梯比直行能放下更长的通道。由 cornmaze design 搜索得到。

## Marking answers

answer-not-judge-form = 评测机只接受用单个空格隔开的三个数
answer-bad-cell = 有单元格是空的，或者不是格数
answer-negative = 格数不能是负数
answer-no-numbers = 其中没有数字
answer-not-three = 其中有 { $numbers } 个数，而不是 3 个
answer-incomplete = 三个格数没有写全
sheet-skipped-lines =
    { $count ->
       *[other] 第 { $lines } 行不是答案
    }
mark-missing = 没有作答
mark-unreadable = 第 { $line } 行（“{ $text }”）不是答案：{ $cause }
mark-correct = { $given } 正确
mark-wrong-count = { $route }：你的答案是 { $given }，正确答案是 { $expected }
mark-right-counts =
    { $count ->
       *[other] { $routes }正确
    }
mark-score = 共 { $total } 题，答对 { $correct } 题
mark-surplus = 第 { $line } 行（“{ $text }”）是多余的：一共只有 { $mazes } 个迷宫
diagnosis-none = 这不属于任何一种已知的常见错误。
diagnosis-likely = 可能的错误（{ $id }）：{ $explanation }
diagnosis-also = 同时还有（{ $id }）：{ $explanation }
diagnosis-or = 也可能是（{ $id }）：{ $explanation }
mistake-hands-swapped = 左右手弄反
mistake-hands-swapped-why = 左和右弄反了。左右以行走者自己为准，出发时面朝迷宫内部。
mistake-counts-moves = 数成了步数
mistake-counts-moves-why = 数的是步数而不是格数。S 和 E 都要算。
mistake-counts-one-more = 多数了一格
mistake-counts-one-more-why = 多数了一格，好像把 S 或 E 算了两次。
mistake-distinct-squares = 重复的格子只算一次
mistake-distinct-squares-why = 每个格子只算了一次。每经过一次都要再算一次。
mistake-drops-dead-ends = 漏算死胡同
mistake-drops-dead-ends-why = 左右手的格数漏掉了走进死胡同再退出来的部分。
mistake-ahead-first = 优先直行
mistake-ahead-first-why = 能直行时就直行了。应该先尝试转向扶墙的那一侧。
mistake-walks-outside = 搜索越界
mistake-walks-outside-why = 最短路走出了迷宫，从外面绕了过去。请检查边界判断。
mistake-shorter-hand = 取左右手的较小值
mistake-shorter-hand-why = 把左右手中较小的那个当成了最短路。两只手都可能绕远。
mistake-depth-first-shortest = 用深搜求最短路
mistake-depth-first-shortest-why = 把深度优先搜索找到的第一条路当成了最短路。请改用广度优先搜索（BFS）。
mistake-manhattan = 曼哈顿距离
mistake-manhattan-why = 求最短路时没有考虑墙。
mistake-diagonal-moves = 斜着走
mistake-diagonal-moves-why = 最短路走了斜线。只能向上下左右移动。
mistake-previous-maze = 多测未清空
mistake-previous-maze-why = 搜索走到了上一组数据残留的格子上。请检查边界判断，或者在每组数据前清空地图。

## Testing programs

verdict-accepted = 答案正确
verdict-wrong-answer = 答案错误
verdict-time-limit = 时间超限
verdict-memory-limit = 内存超限
verdict-output-limit = 输出超限
verdict-runtime-error = 运行错误
verdict-compile-error = 编译错误
verdict-not-graded = 未评测
stage-building = 正在编译
stage-suite = 正在运行内置数据
stage-random = 已通过 { $mazes } 个迷宫
stage-weak-spots = 正在查找隐患
stage-shrinking = 正在缩小出错的数据
stage-graded = 已评测 { $done } / { $total }
stopped = 已停止
summary-passed = 通过了 { $mazes } 个迷宫
summary-no-compile = 无法通过编译
summary-compile-error = 无法通过编译：{ $error }
summary-no-main-class = 没有哪个类含有 `public static void main(String[] args)`
summary-build-too-costly = 编译占用的时间、内存或磁盘空间过多
summary-nothing-printed = 程序没有任何输出
summary-wrong-line = 第 { $line } 行输出有误
summary-not-three-numbers = 第 { $line } 行输出不是恰好三个数
summary-line-count = 有 { $mazes } 个迷宫，却输出了 { $lines } 行
summary-exit-code = 程序以返回值 { $code } 结束
summary-exit-error = 程序以返回值 { $code } 结束：{ $error }
summary-right-but-exit-code = 答案正确，但程序的返回值是 { $code }；评测机要求返回 0
summary-crashed = 程序崩溃：{ $crash }
summary-out-of-time = 程序没有在 { $seconds } 秒的时间限制内结束
summary-out-of-memory = 程序使用的内存超过了 { $megabytes } MB
summary-too-much-output = 程序输出的内容过多
summary-sheet-wrong = 共 { $total } 题，答对 { $correct } 题；迷宫 { $maze }：{ $mark }
summary-no-file = 其中没有文件；不会跟随链接
summary-neither-program-nor-sheet = 它既不是程序，也不是纯文本的答案；压缩包请先解压
summary-not-a-program = 它不是程序；要批改答案，请提供布置的迷宫
crash-segmentation = 段错误：数组越界或无限递归
crash-access = 非法访问内存：数组越界
crash-stack = 栈溢出：无限递归
crash-division = 除以零
crash-aborted = 异常中止
crash-signal = 收到信号 { $number }
crash-processes = 启动的进程或线程超过了 { $most } 个
remark-missing-return = 有函数没有 return 就结束了，所以只有像旧的评测机那样不开优化才能正常运行
remark-reads-file = 程序读取了文件 { $file }；评测机使用标准输入输出
remark-writes-file = 程序写入了文件 { $file }；评测机使用标准输入输出
remark-fragile-reading = 输入含有{ $forms }时程序会出错；评测数据通常没有这些问题
remark-crlf = Windows 换行符（CRLF）
remark-sanitizer = 内存与未定义行为检查发现了问题：{ $finding }
remark-not-repeatable = 再次运行时错误没有重现：请检查是否有未初始化的变量
remark-passes-alone = 迷宫 { $maze } 单独测试时能通过，说明前面的数据有残留没清空
remark-chosen-file = 共有 { $files } 个文件，评测的是 { $file }
remark-surplus-answers = 多写了 { $answers } 个答案
built-with-fallback = { $command }（常规编译失败，改用了这组选项）
built-java = javac，主类 { $class }
built-as-it-is = 直接运行
run-no-scratch-folder = 无法创建临时文件夹：{ $cause }
run-cannot-start = 无法启动 { $program }：{ $cause }
run-bad-command = 命令无法运行：{ $errors }
run-not-a-program = 无法测试 { $file }：它不是 C、C++、Java、Python、Rust 源代码，也不是可执行文件；请给出运行它的命令（--run）
run-source-too-large = 源代码超过了 4 MiB 的上限
run-tool-missing = 没有找到 `{ $tool }`；请安装 { $package }，并把它加入 PATH
install-gcc = GCC（`apt install g++`；Windows 上可用 MSYS2 的 MinGW-w64）
install-jdk = JDK（`apt install default-jdk`；Windows 上可用 Eclipse Temurin）
install-python = Python 3（`apt install python3`，或从 python.org 下载）
install-rust = Rust（从 rustup.rs 下载）
run-unconfined = 这个系统上无法把程序关进沙箱：它们可以读写你的文件、访问网络。请只运行可信的代码，或者使用支持 Landlock 的 Linux 6.2 及以上版本
run-maze-breaks-rule = 迷宫 { $maze } 违反了规则 { $rule }，不能用来测试程序。{ $fault }

## Classes and reports

class-unreadable = 无法读取文件夹 { $folder }：{ $cause }
class-empty = { $folder } 中没有任何提交
class-tally = 共 { $total } 人，{ $accepted } 人通过
report-title = 成绩
heading-student = 学生
heading-verdict = 评测结果
heading-mistake = 错误类型
heading-detail = 详情
heading-input = 输入
heading-expected = 正确答案
heading-output = 实际输出
heading-messages = 编译和运行信息
findings-note = 提示：{ $note }
findings-build = 编译方式：{ $recipe }

## Test data

coverage-caught = { $mistake }：迷宫 { $maze } 能卡掉
coverage-partly-caught = { $mistake }：迷宫 { $maze } 能卡掉，但卡不掉它的所有写法
coverage-exact-duplicate = 迷宫 { $maze } 与迷宫 { $original } 完全相同
coverage-turned-duplicate = 迷宫 { $maze } 是迷宫 { $original } 的旋转或镜像
filler-leaves-squares = 给下一组留下残留数据
filler-covers = 补充：{ $shapes }
filler-catches = 卡掉：{ $mistakes }
lack-sides = S 在{ $start }、E 在{ $exit }
lack-round-a-corner = S 和 E 只隔一个拐角
lack-open-room = 大的空房间
lack-long-route = { $route }不少于 { $least } 格
lack-small-after-large = 大迷宫后面紧跟小迷宫
export-maze-breaks-rule = 迷宫 { $maze } 违反了规则 { $rule }。{ $fault }
export-named-maze-breaks-rule = 迷宫 { $maze }（“{ $name }”）违反了规则 { $rule }。{ $fault }

## The command line

cli-note = 提示：
cli-warning = 警告：
cli-error = 错误：
cli-labelled = { $label }{ $text }
cli-item = {"  "}{ $text }
cli-heading = { $title }：
cli-unknown-language = 请写 en 或 zh
cli-cannot-print = 无法输出结果：{ $cause }
cli-no-such-file-or-command = { $file }：没有这个文件或命令；请查看 `cornmaze --help`
cli-file-before-command = 请先写命令，再写文件；请查看 `cornmaze --help`
cli-no-window = 这个 cornmaze 编译时没有包含图形界面；`cornmaze --help` 会列出所有命令
cli-two-standard-inputs = 只能有一个文件来自标准输入
cli-output-in-use = 写入 { $file } 会覆盖这条命令要用的文件；请换一个名字
cli-unknown-ending = { $file }：文件名必须以 .ron、.txt、.in、.png、.svg 或 .pdf 结尾
cli-would-lose-part = { $file } 中有些内容无法写回；请给输出文件换一个名字
cli-breach = 迷宫 { $maze }：{ $rule }：{ $fault }
cli-breach-at = 迷宫 { $maze }，{ $place }：{ $rule }：{ $fault }
cli-seed = 随机种子 { $seed }
cli-write-a-size = 请写出宽和高，例如 21x15
cli-write-counts = 请依次写出左手、右手和最短路的格数，例如 37,5,5
cli-write-seconds = 请写一个 0 到 1000000 之间的秒数，例如 2.5
cli-write-a-number = 请写一个 { $least } 到 { $most } 之间的整数
cli-zero-time-limit = --time-limit 必须大于 0
cli-no-signal-handler = 无法监听 Ctrl+C：{ $cause }
check-fits-alone = { $mark }（单看这一题，符合 { $mistakes }）
convert-routes-need-picture = --routes 只能用于图片：请给 -o 一个以 .png、.svg 或 .pdf 结尾的文件名
convert-nothing-written = 没有写入任何文件；请加上 --force，或者保存为 .ron，它可以存放任何草稿
convert-no-place = 评测输入格式无法保存{ $losses }
convert-no-such-maze = 没有迷宫 { $maze }：输入里只有 { $mazes } 个迷宫
coverage-not-counted = 有 { $mazes } 个迷宫违反规则，没有计入，第一个是迷宫 { $first }
coverage-added = 添加了 { $mazes } 个迷宫
coverage-heading-added = 已添加
coverage-heading-caught = 能卡掉的错误
coverage-heading-missed = 卡不掉的错误
coverage-heading-lacks = 缺少的情形
coverage-heading-duplicates = 重复的迷宫
design-nothing-found = 没有找到迷宫
design-found = 找到了 { $counts }
design-missed = 没有达到目标；最接近的迷宫是 { $counts }
export-only-zip = { $file }：压缩包只支持 .zip
export-refused = { $file }：{ $cause }没有写入任何文件。
export-wrote = 已把 { $files } 个文件写入 { $place }
export-misses = 这些迷宫卡不掉 { $mistakes }；请参考 `cornmaze coverage --fill`
export-kattis-name = Kattis 工具要求名称只含 a-z 和 0-9
generate-repeats = 这个尺寸下只找到 { $different } 个不同的迷宫，其余的有重复
grade-may-be-work = { $file } 可能是学生的作业；请给输出文件换一个名字
grade-not-graded = { $student } 未能评测：{ $cause }
validate-sound = 共 { $mazes } 个迷宫，全部符合规则
validate-not-judge-text = 这不是评测输入格式；可以用 `cornmaze convert` 转换
validate-line-differs = 第 { $line } 行不符合评测数据的格式；可以用 `cornmaze convert` 转换

## Mistakes in the arguments

usage-unknown-argument = 无法识别参数“{ $argument }”
usage-unknown-command = 没有“{ $command }”这个命令
usage-missing = 缺少必需的参数：{ $arguments }
usage-no-value = “{ $argument }”后面需要一个值
usage-bad-value = “{ $argument }”的值不能是“{ $value }”
usage-repeated = “{ $argument }”只能出现一次
usage-conflict = “{ $argument }”不能和“{ $other }”同时使用
usage-not-understood = 无法理解这些参数
usage-did-you-mean = 你是不是想写 { $suggestions }？
usage-see-help = 加上 --help 可以查看用法。

## Help. `help-COMMAND-ARGUMENT` describes an argument, and `help-any-ARGUMENT` one that several commands share.

layout-usage = 用法：
layout-commands = 命令
layout-arguments = 参数
layout-options = 选项
layout-default = { $help } [默认：{ $value }]
layout-values = { $help } [可选值：{ $values }]
help-cornmaze = 为 POJ 3083（Children of the Candy Corn）设计迷宫、批改作业、导出测试数据
help-cornmaze-file = 要在编辑器中打开的文件
help-cornmaze-examples =
    示例：
      cornmaze                            打开编辑器
      cornmaze solve week3.txt            输出每个迷宫的三个格数
      cornmaze test main.cpp              找出能让程序出错的最小迷宫
      cornmaze generate --size 21x15 -o sheet.pdf
      cornmaze export --format flat -o data.zip

    文件名 - 表示标准输入。
    返回值 0：一切正常。1：被检查的内容有问题。2：任务无法完成。
help-any-help = 显示帮助
help-any-version = 显示版本
help-any-lang = 语言，en 或 zh；也可以设置 CORNMAZE_LANG [默认：在终端上跟随系统，否则用英文]
help-any-file = 迷宫文件
help-any-json = 输出 JSON
help-any-size = 宽和高，包括边界
help-any-output = 输出文件：.ron、.txt、.in、.png、.svg 或 .pdf [默认：以评测输入格式写到标准输出]
help-any-seed = 生成随机迷宫用的种子
help-any-input = 使用这些迷宫，而不是内置数据和随机数据
help-any-time-limit = 每次运行的 CPU 时间限制 [默认：C、C++、Rust 为 1，其他为 3]
help-any-memory-limit = 每次运行的内存限制
help-any-max-side = 随机迷宫的最大边长
help-help = 显示这条帮助或某个命令的帮助
help-solve = 输出每个迷宫的“左手 右手 最短路”格数
help-solve-examples =
    示例：
      cornmaze solve week3.txt > week3.ans
      cornmaze solve - --json < week3.txt

    不存在的格数输出为 -。如果违反了 size 以外的规则，会指出是哪一条，并返回 1。
help-validate = 列出迷宫违反的所有规则
help-validate-any-size = 不检查每边 3 到 40 格的限制
help-validate-strict = 还要求文件与评测数据的格式逐字节一致
help-validate-examples =
    示例：
      cornmaze validate week3.ron
      cornmaze validate --strict 1.in
help-convert = 合并文件中的迷宫，并转换成另一种格式
help-convert-files = 迷宫文件
help-convert-maze = 只转换这一个迷宫，从 1 开始编号
help-convert-routes = 画出路线和格数。这时 PDF 就是参考答案
help-convert-force = 即使迷宫违反规则，也写成评测输入格式
help-convert-examples =
    示例：
      cornmaze convert week3.ron -o 1.in
      cornmaze convert a.txt b.txt -o both.ron
      cornmaze convert week3.ron -o worksheet.pdf
      cornmaze convert week3.ron --maze 2 --routes -o second.png
help-check = 批改答案，并指出可能的错误
help-check-answers = 答案文件，每个迷宫一行，常见的写法都可以
help-check-exact = 像评测机一样严格检查格式
help-check-examples =
    示例：
      cornmaze check week3.txt my-answers.txt
      ./solution < 1.in | cornmaze check 1.in - --exact
help-test = 对拍一个程序，给出能让它出错的最小迷宫
help-test-source = C、C++、Java、Python 或 Rust 源代码，存放源代码的文件夹，或者可执行文件
help-test-run = 改为运行一条命令。它只能读取命令中提到的文件和文件夹
help-test-seconds = 跑完内置数据后，再用随机迷宫对拍多少秒
help-test-save = 把出错的数据写到这里：.ron、.txt、.in、.png、.svg 或 .pdf
help-test-examples =
    示例：
      cornmaze test main.cpp
      cornmaze test Main.java --seconds 20 --save failing.txt
      cornmaze test --run 'node solution.js'
help-grade = 批改一个文件夹里的程序或答案
help-grade-folder = 其中每个学生一个文件或文件夹
help-grade-seconds = 每个程序的随机数据量：约为较慢的 Python 程序在这么多秒内能跑完的量，人人相同
help-grade-output = 成绩表的保存位置
help-grade-report = 再生成一个网页，画出每个出错的迷宫
help-grade-examples =
    示例：
      cornmaze grade week3/ -o grades.csv --report report.html
      cornmaze grade sheets/ --input week3.ron -o grades.csv

    有人未通过时返回 1。缺少编译器时返回 2，其他学生仍会照常评测。
help-generate = 生成随机迷宫
help-generate-style = 迷宫的风格
help-generate-style-backtracker = 又长又曲折的通道
help-generate-style-prim = 围绕一个中心的许多短死胡同
help-generate-style-kruskal = 均匀分布的许多短死胡同
help-generate-style-wilson = 在所有无环迷宫中等概率选取
help-generate-style-division = 递归分割出的长直墙
help-generate-style-caves = 轮廓圆滑的空地
help-generate-style-rooms = 由通道连接的房间
help-generate-style-spiral = 在中心相遇的两条螺旋
help-generate-style-scattered = 空地上零散的墙
help-generate-loops = 打通通道之间百分之多少的墙
help-generate-start = S 所在的边 [默认：E 的对边]
help-generate-exit = E 所在的边 [默认：S 的对边]
help-generate-count = 生成多少个不同的迷宫
help-generate-seed = 随机种子，用来重现以前的结果
help-generate-examples =
    示例：
      cornmaze generate --size 21x15 --seed 7
      cornmaze generate --size 15x11 --style prim --loops 10 --count 30 -o class.pdf

    选项和种子相同时，在任何平台、任何版本上生成的迷宫都相同。
help-design = 搜索最绕的迷宫，或者答案为指定值的迷宫
help-design-maximize = 要尽量增大的格数
help-design-maximize-both = 左右手中较小的那个
help-design-counts = 迷宫必须具有的答案
help-design-seconds = 最多搜索多少秒
help-design-seed = 搜索的随机种子。能搜到什么程度取决于电脑的速度
help-design-examples =
    示例：
      cornmaze design --size 40x40 --maximize both -o hard.ron
      cornmaze design --size 15x15 --counts 101,51,25

    目标不可能达到时直接拒绝，返回 2。没有搜到时给出最接近的迷宫，返回 1。
help-coverage = 检查数据强度：这些迷宫能卡掉哪些错误，卡不掉哪些
help-coverage-fill = 添加少量迷宫来补强数据
help-coverage-output = 补强后数据的保存位置 [默认：以评测输入格式写到标准输出，不输出报告]
help-coverage-examples =
    示例：
      cornmaze coverage week3.ron
      cornmaze coverage week3.ron --fill -o stronger.ron

    数据不够强时返回 1。加上 --fill 时，报告针对补强后的数据。
help-export = 导出可以导入 OJ 的测试数据
help-export-file = 迷宫文件 [默认：内置数据]
help-export-format = 数据包的格式
help-export-format-flat = 1.in、1.out 等：洛谷、Hydro、QingdaoU、oj
help-export-format-kattis = 旧版题目包：Kattis、DOMjudge、Hydro
help-export-format-kattis-2025 = 2025-09 版题目包：BAPCtools
help-export-output = 输出的文件夹；名字以 .zip 结尾时输出压缩包
help-export-title = 题目名称
help-export-author = 出题人
help-export-time-limit = 时间限制，整数秒
help-export-force = 替换非空的文件夹及其中的全部内容
help-export-examples =
    示例：
      cornmaze export --format flat -o data.zip
      cornmaze export week3.ron --format kattis -o cornmaze --title '玉米迷宫' --time-limit 2
help-completions = 输出命令行补全脚本
help-completions-shell = 使用的 shell
help-completions-examples =
    示例：
      cornmaze completions bash > ~/.local/share/bash-completion/completions/cornmaze
help-desktop-entry = 输出 Linux 桌面菜单的启动项
help-desktop-entry-icon = 改为输出图标
help-desktop-entry-examples =
    示例：
      cornmaze desktop-entry > ~/.local/share/applications/cornmaze.desktop
      cornmaze desktop-entry --icon > ~/.local/share/icons/hicolor/scalable/apps/cornmaze.svg

## The window: actions

group-files = 文件
group-editing = 编辑
group-tools = 工具
group-keyboard = 只用键盘
group-studying = 演示与练习
group-mazes = 迷宫
group-view = 视图
group-mouse = 鼠标
with-key = { $label }（{ $key }）
action-new = 新建
action-open = 打开…
action-save = 保存
action-save-as = 另存为…
action-export = 导出测试数据…
action-export-picture = 导出图片或练习纸…
action-recover = 恢复未保存的内容…
action-quit = 退出
action-undo = 撤销
action-redo = 重做
action-cut = 剪切
action-copy = 复制
action-copy-all = 复制所有迷宫
action-copy-answer = 复制答案
action-paste = 粘贴
action-select-all = 全选
action-clear = 擦除
action-cancel = 取消，取消选择
action-rotate-right = 顺时针旋转
action-rotate-left = 逆时针旋转
action-flip-horizontal = 左右翻转
action-flip-vertical = 上下翻转
action-invert = 墙与空地互换
action-exchange-ends = 交换 S 和 E
action-fix-first = 修正第一条违反的规则
action-brush = 画笔
action-eraser = 橡皮
action-line = 直线
action-rectangle = 矩形
action-filled-rectangle = 实心矩形
action-fill = 填充
action-select = 选择
action-mirror-across = 左右对称绘制
action-mirror-down = 上下对称绘制
action-wall = 墙
action-floor = 空地
action-start = 起点
action-exit = 终点
action-up = 向上移动
action-down = 向下移动
action-left = 向左移动
action-right = 向右移动
action-drag-up = 向上拖动
action-drag-down = 向下拖动
action-drag-left = 向左拖动
action-drag-right = 向右拖动
action-press = 绘制；开始或结束图形
action-play = 播放或暂停
action-step-on = 前进一步
action-step-back = 后退一步
action-rewind = 回到 S
action-stop = 显示完整路线
action-faster = 加速
action-slower = 减速
action-watch-next = 切换要播放的路线
action-walk = 自己走一走
action-quiz = 测验：隐藏格数
action-check-answers = 批改答案
action-check-program = 对拍程序
action-check-class = 评测全班
action-visits = 每格经过的次数
action-step-numbers = 步序编号
action-distance = 到 S 的距离
action-unreachable = 不可达的空地
action-add-maze = 添加迷宫…
action-duplicate = 创建副本
action-rename = 重命名
action-delete-maze = 删除迷宫
action-previous-maze = 上一个迷宫
action-next-maze = 下一个迷宫
action-move-up = 在列表中上移
action-move-down = 在列表中下移
action-resize = 调整尺寸…
action-zoom-in = 放大
action-zoom-out = 缩小
action-fit = 适应窗口
action-grid = 网格线
action-left-route = 左手路线
action-right-route = 右手路线
action-shortest-route = 最短路线
action-show-solve = 格数与规则
action-show-check = 批改作业
action-show-make = 生成或搜索迷宫…
action-reroll = 再生成一个
action-help = 规则与快捷键

## The window: menus and bars

menu-file = 文件
menu-edit = 编辑
menu-maze = 迷宫
menu-view = 视图
menu-check = 批改
menu-help = 帮助
menu-language = 语言
menu-recent = 最近打开
menu-no-recent = 暂无
menu-examples = 示例
menu-all-examples = 全部示例
menu-theme = 主题
follow-the-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
status-hint = 左键绘制，右键擦除。S 和 E 可以拖动。按 F1 查看快捷键。
status-visits = { $route }经过 { $times } 次
status-click-gives = { $button }后变为 { $counts }
status-selected = 已选中 { $width } × { $height }
status-writing = 正在写入…
status-unsaved = 有未保存的修改
status-saved = 已保存
click = 单击
right-click = 右击
count-none = 无解
canvas-name = 迷宫画布
notice-dismiss = 关闭提示
document-title = 文档标题
copy-of-maze = { $name } 副本
still-solving = 迷宫还在求解中，请稍后再试。
fix-others-first = 要先修正其他违反的规则，才能修正这一条。
worker-panicked = cornmaze 自身出现了错误，没能完成这项操作：{ $detail }
worker-panicked-title = 出错了

## The window: playback

playback-walk = 自己走
playback-left = 左手
playback-right = 右手
playback-race = 赛跑
playback-speed = 速度
playback-speed-unit = {" "}格/秒
playback-speed-tip = 每秒走几格：可以拖动或输入（[ 和 ]）
playback-place = 在路线上的位置
playback-place-tip = 拖动到任意一步
playback-hint = 播放一条路线，看看格数是怎么数出来的。
playback-parting = 紫色的错误路线在{ $place }偏离了正确路线。按 Esc 隐藏。
walk-hint = 用方向键行走。Backspace 退回一步，Esc 结束。
walk-arrived = 你到达了 E，共走过 { $squares } 格。
walk-you = 你
walk-you-so-far = 你已走过

## The window: the Solve panel

tab-solve = 求解
tab-check = 批改
tab-make = 生成
solve-name = 名称
solve-notes = 备注
solve-working = 正在求解…
solve-answer-quiz = 回答测验
solve-copy = 复制“{ $counts }”
solve-toggle-route = 显示或隐藏：{ $route }
solve-no-ends = 迷宫恰好有一个 S 和一个 E 时才能求解。
solve-no-route = 从 S 到 E 没有通路，所以无解。
solve-circling = 没有格数的那只手会永远绕圈：它扶着的墙通不到 E。
solve-rules = 规则
solve-rules-hold = 符合所有规则。
solve-rules-broken = 违反了 { $rules } 条规则
solve-show-place = 显示这个位置
solve-more-places = 另有 { $places } 处
fix-place-one = 修正：放置一个
fix-keep-one = 修正：只保留一个
fix-close-border = 修正：封闭边界
fix-open-walls = 修正：打通最少的墙
fix-move = 修正：移到合法的位置
fix-tip = 可以一步撤销（F4 修正第一条规则）
layers = 图层
layer-visits = 次数
layer-steps = 步序
layer-distance = 距离
layer-cut-off = 不可达
figures = 统计
figure-dead-ends = 死胡同
figure-junctions = 岔路口
figure-loops = 环
figure-unreachable = 不可达的格子
figure-touches = { $route }经过
figure-share = { $percent }% 的空地

## The window: the Check panel

check-tab-answers = 答案
check-tab-program = 程序
check-tab-class = 全班
answers-too-long = { $kilobytes } kB，太长，无法显示
answers-clear = 清空
answers-clear-tip = 清空答案，重新开始
answers-hint =
    左手 右手 最短路
    37 5 5
answers-name = 你的答案
answers-quiz = 测验
answers-quiz-hint = 作答之前隐藏格数
answers-for = 范围
answers-for-name = 答案对应的迷宫
answers-for-every-maze = 按顺序对应所有迷宫
this-maze = 当前迷宫
answers-mark = 提交批改
answers-mark-tip = 逐个批改三个格数
answers-open-tip = 从文件读取答案
answers-exact = 严格格式
answers-unreadable = 无法识别
answers-missing = 未作答
answers-row = 第 { $number } 题的批改结果
program-file = 文件
program-choose = 选择程序…
program-choose-tip = C、C++、Java、Python、Rust 或可执行文件。也可以直接拖进窗口
program-or-run = 或命令
program-command-hint = 输入一条命令
program-command = 命令
program-command-tip = 它只能读取命令中提到的文件
program-test = 开始对拍
class-folder = 文件夹
class-choose = 选择文件夹…
class-choose-tip = 其中每个学生一个文件或文件夹
class-grade = 开始评测
class-hint = 程序会被编译并运行。如果还要批改手写的答案，请把“迷宫”选为当前文档。
class-click-a-student = 单击一名学生，查看错在哪里。
class-save-table = 保存成绩表…
class-save-table-tip = 可以用 Excel 打开的 CSV 文件
class-save-report = 保存报告…
class-save-report-tip = 一个网页，画出每个出错的迷宫
class-sort-tip = 按这一列排序
work-stop = 停止
work-stop-tip = 结束正在运行的程序
work-progress = 进度
work-choose-first = 请先选择要运行的内容
work-mazes-name = 用来测试的迷宫
work-built-in = 内置数据和随机数据
work-seconds-tip = 用随机迷宫对拍多久
findings-open = 在编辑器中打开
findings-open-tip = 把 { $mazes } 个迷宫添加到文档
findings-maze-name = 卡掉 { $name } 的数据
findings-picture = 出错的迷宫
field-mazes = 迷宫
field-time = 时间
field-seconds = 秒数
field-seconds-unit = {" "}秒
field-size = 尺寸
field-width = 宽
field-height = 高
this-document = 当前文档

## The window: the Make panel

make-tab-generate = 随机生成
make-tab-design = 按目标搜索
generator-fill = 范围
generator-fill-name = 生成的范围
generator-new = 新迷宫
generator-selection = 选区
generator-around = 我画的图案周围
generator-style = 风格
generator-sides = S、E
generator-start-side = S 所在的边
generator-exit-side = E 所在的边
generator-any-side = 任意
place-top = 上
place-right = 右
place-bottom = 下
place-left = 左
place-centre = 中间
place-top-left = 左上
place-top-right = 右上
place-bottom-left = 左下
place-bottom-right = 右下
generator-loops = 环
generator-loops-tip = 打通通道之间百分之多少的墙
generator-seed = 种子
generator-seed-tip = 相同的种子总是生成相同的迷宫
generator-reroll = 换一个
generator-select-first = 请先用选择工具在迷宫上拖出一块选区。
generator-working = 正在生成…
generator-preview = 预览
generator-apply = 应用
generator-apply-tip = 可以一步撤销
button-add = 添加
generator-add-tip = 添加到文档
generator-cannot-add = 数量超过了一个文件的上限，或者还在生成中
generator-count-unit =
    { $count ->
       *[other] {" "}个
    }
generator-count = 数量
generator-count-tip = 各不相同，可以每个学生一份
button-replace = 替换
generator-replace-tip = 用它替换当前迷宫
designer-goal = 目标
designer-exact = 指定三个格数
designer-counts = 格数
designer-from = 起点
designer-from-name = 从哪里开始搜索
designer-from-nothing = 从零开始
designer-from-selection = 只改动选区
designer-seconds-tip = 最多搜索多久
designer-search = 开始搜索
designer-search-tip = 最好的迷宫会放进文档，可以一步撤销
designer-stop-tip = 保留目前最好的结果
designer-searching = 正在搜索。{ $score }
designer-missed = 未达到目标。{ $score }
designer-seed = 种子 { $seed }
designer-best = 最好的迷宫
designer-plot = 得分从 { $first } 到 { $last }

## The window: dialogs

button-close = 关闭
button-cancel = 取消
button-export = 导出…
guide-problem = 迷宫的边界上有一个起点 S 和一个终点 E，它们不在角上，也不相邻。边界的其余部分都是墙，从 S 一定能到达 E。格数是经过的格子数，S 和 E 都要算，重复经过的重复计数。左手按左、前、右、后的顺序，走第一个能走的方向；右手的顺序是右、前、左、后。
guide-paint = 绘制
guide-paint-how = 左键
guide-erase-how = 右键
guide-line = 从上一格画直线
guide-line-how = Shift+单击
guide-move = 移动 S 或 E
guide-move-how = 直接拖动
guide-pan = 平移
guide-pan-how = 空格+拖动，中键
guide-zoom = 缩放
guide-zoom-how = 滚轮，双指捏合
size-add-title = 添加迷宫
size-resize-title = 调整迷宫尺寸
size-anchor = 固定
size-stays-closed = 边界会保持封闭。
size-beyond-judge = 题目要求每边最多 40 格。
size-resize = 调整
path-up = 上一级
path-up-tip = 回到上一级文件夹
path-endings = 文件格式由扩展名决定：{ $endings }。
path-choose = 确定
path-name = 名称或路径
picture-title = 导出图片或练习纸
picture-png = PNG，适合幻灯片和聊天
picture-svg = SVG，任意放大都清晰
picture-pdf = PDF 练习纸，留有填写格数的空白
picture-every-maze = 导出文档中的所有迷宫
picture-with-routes = 带路线和格数，作为参考答案
package-title = 导出测试数据
package-format = 格式
package-one-file = 一个输入文件及其答案
package-flat = 编号文件：洛谷、Hydro、QingdaoU
package-kattis = Kattis：也适用于 DOMjudge、Hydro
package-kattis-2025 = Kattis 2025：BAPCtools
package-mazes-name = 要导出的迷宫
package-suite = 内置数据
package-as = 形式
package-as-name = 压缩包或文件夹
package-zip = zip 压缩包
package-folder = 文件夹
package-problem-title = 题目
package-author = 出题人
package-time-limit = 时间限制
strength-title = 数据够强吗？
strength-suite = 内置数据能卡掉所有已知的错误。
strength-working = 正在检查…
strength-tally = { $all } 种错误中能卡掉 { $caught } 种。
strength-fill = 补强数据
strength-fill-tip = 添加少量迷宫，可以一步撤销
strength-broken = { $maze } 违反了规则
strength-broken-tip = 导出之前请修正或删除它
strength-missed = { $mistake }：卡不掉
strength-lacks = 缺少这些情形：{ $shapes }
strength-lacks-tip = 足够强的数据应该包含每一种情形
strength-duplicate-tip = 旋转后的迷宫仍然可能卡掉只在某一侧写错的边界判断

## The window: files

untitled = 未命名
waiting-for-dialog = 请在对话框中选择文件
waiting-for-open = 正在打开…
leave-title = 要保存对“{ $name }”的修改吗？
leave-text = 如果不保存，这些修改将会丢失。
leave-save = 保存修改
leave-discard = 放弃修改
open-note = { $name }：{ $note }。
open-refused = 无法打开 { $name }
open-salvage = 打开能读取的 { $mazes } 个迷宫
paste-note = 粘贴的内容{ $note }。
paste-refused = 无法读取粘贴的内容
pick-open = 打开
pick-package-zip = 导出数据包
pick-package-folder = 为数据包选择一个空文件夹
pick-answers = 打开答案
pick-program = 选择程序
pick-class = 选择全班作业所在的文件夹
pick-table = 保存成绩表
pick-report = 保存报告
pick-picture = 导出图片
pick-worksheet = 导出练习纸
pick-save-as = 另存为
pick-judge-text = 导出输入和答案
kind-zip = zip 压缩包
kind-csv = CSV 表格
kind-html = 网页
kind-png = PNG 图片
kind-svg = SVG 图片
kind-pdf = PDF 文档
kind-ron = cornmaze 文档
kind-judge-text = 评测输入格式
occupied-title = { $name } 不是空的
occupied-text = 可以在它里面新建一个文件夹来存放数据包。
occupied-use-inner = 在里面新建文件夹
protected-title = 不能替换 { $name }
protected-text = 当前的迷宫来自这个文件，而要写入的是另一种格式。
protected-other-name = 换一个名字…
replace-title = 要替换 { $names } 吗？
replace-text = 原有的内容将会丢失。
lossy-title = { $name } 无法保存全部内容
lossy-judge-text =
    将会丢失：{ $losses }。

    评测输入格式只能保存格子。.ron 文件还能保存名称、备注和标题。
lossy-ron =
    将会丢失：{ $losses }。

    另存为别的名字，这个文件就会保持原样。
lossy-save-as-ron = 另存为 .ron…
lossy-save-anyway = 仍然保存
changed-title = { $name } 已被其他程序修改
changed-text = 保存到这里会覆盖那些修改。
changed-overwrite = 覆盖
changed-reload = 放弃我的修改
unsaved-title = { $name } 没有保存成功
unsaved-text =
    { $cause }

    你的内容还在，没有丢失。
unsaved-elsewhere = 保存到别处…
exported = 已写入 { $file }。
exported-with-warning = 已写入 { $file }。但是{ $warning }。
exported-with-answers = 已写入 { $file }，答案在同一文件夹的 { $answers } 中。
export-failed = 没有导出任何内容
export-broken-maze = “{ $maze }”违反了规则。{ $fault }请先修正或删除它。
export-name-taken = .ans 文件用来存放答案，请给输入文件换一个名字。
recovery-unavailable = 程序意外退出时将无法恢复未保存的内容：{ $folder }：{ $cause }。
recovery-title = 要恢复未保存的内容吗？
recovery-text = 上次 cornmaze 退出时，对“{ $name }”的修改还没有保存。
recovery-text-and-more = 上次 cornmaze 退出时，对“{ $name }”的修改还没有保存。还有其他内容可以恢复：文件 > 恢复未保存的内容。
recovery-recover = 恢复
recovery-delete = 删除
recovery-nothing = 没有需要恢复的内容。
recovery-taken = 这些内容已经在另一个窗口中恢复了。
recovery-done = 内容已恢复。请保存，以免再次丢失。
recovery-failed = 无法恢复

## The window: when it cannot open

launch-no-display = 没有可用的图形界面。请在桌面环境中或通过 `ssh -X` 启动 cornmaze；`cornmaze --help` 列出的命令不需要图形界面
launch-failed-on-linux =
    无法打开窗口。请确认图形界面正在运行，并且安装了这些软件包：
      apt install { $packages }
    原因：{ $cause }
launch-failed =
    无法打开窗口。需要 OpenGL 2.1 或更高版本，请更新显卡驱动。
    原因：{ $cause }
