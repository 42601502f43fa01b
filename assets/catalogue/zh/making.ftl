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
generated-name = { $style }，{ $seed }
generated-name-in-series = { $style }，{ $seed }，第 { $number } 个
seed-in-name = 种子 { $seed }
make-too-small = 迷宫至少是 3x3，不能是 { $width }x{ $height }
make-side-too-short = S 和 E 在同一条边上时，这条边至少要有 5 格
make-over-a-million = { $count } 个迷宫超过了一百万个的上限
make-file-too-large = { $count } 个迷宫太多了：文件会超过 256 MiB 的上限
make-nothing-selected = 请先选中边界以内的一些格子
make-no-count = 请至少指定一个格数
make-broken = 请先修正迷宫：{ $fault }
make-ends-too-far = S 和 E 位置不变时无法达到：每项至少为 { $least }
make-ends-odd = S 和 E 位置不变时无法达到：三项必为奇数
make-ends-even = S 和 E 位置不变时无法达到：三项必为偶数
goal-some-counts = 指定格数
motif-too-long = 迷宫中的文字最多 { $most } 个字符
motif-no-word = 没有可写的文字
motif-no-font = 这台电脑上没有包含“{ $letters }”的字体，请先安装
motif-blank = 图片只有一种颜色
motif-no-room = 按这个比例，{ $size } 的迷宫放不下
motif-cramped = 文字太小，不易辨认；请加大迷宫，或用空格换行
make-count-too-small = 不可能达到：S 和 E 不相邻，所以每个格数至少是 3
make-hand-beats-shortest = 不可能达到：左手和右手的格数都不会小于最短路
make-parity = 不可能达到：三个格数的奇偶性一定相同（考虑黑白染色）
make-shortest-too-long = 不可能达到：{ $width }x{ $height } 的迷宫里，最短路至多 { $most } 格
make-hands-too-long = 不可能达到：{ $width }x{ $height } 的迷宫里，左手与右手之和至多是 { $most }
goal-left = 左手路线最长
goal-right = 右手路线最长
goal-shortest = 最短路最长
goal-both = 左、右手路线都尽量长
goal-exactly = 目标 { $left } { $right } { $shortest }
score-best = 目前最好是 { $count } 格
score-reached = 已达到目标
score-short = 与目标相差 { $squares } 格

## Pictures and worksheets

picture-too-many-mazes = 一张图片最多容纳 { $most } 个迷宫；请用 --maze 选一个，或者导出为 PDF
picture-not-drawn = 无法绘制图片：{ $detail }
picture-too-large = 图片太大
picture-one-maze = 一个 GIF 只能播放一个迷宫，请用 --maze 选择
picture-too-large-to-play = GIF 最大只能播放 128x128 的迷宫
picture-nothing-to-play = 播放需要恰好一个 S 和一个 E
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
example-pumpkin-notes = 先画出轮廓和五官，再用“填充”在其间生成通道。着色的部分是图案，重新生成或微调时都保持不变。
example-island = 孤岛
example-island-notes = E 不在边界上，而在墙的孤岛上，左右手都会永远绕圈。这就是题目要求 S 和 E 都在边界上的原因。
example-longest-left = 超长左手路线
example-longest-left-notes = S 和 E 只隔着一个拐角，左手却把迷宫的其余部分走了两遍。由 cornmaze design 搜索得到。
example-longest-both = 左右都绕远
example-longest-both-notes = 沿空地的轮廓走，E 恰好在半圈处，所以两种走法差不多长。由 cornmaze design 搜索得到。
example-longest-shortest = 没有近路
example-longest-shortest-notes = 面积相同时，斜向阶梯形的通道比横平竖直的通道更长。由 cornmaze design 搜索得到。
example-word = 文字迷宫
example-word-notes = 迷宫围绕文字生成。几段短墙把字母和迷宫连在一起，所以扶墙走时也会沿着字母走一圈。

## Searches that are played back

playback-depth-first = 深度优先
search-queue = 队列
search-stack = 栈
search-begins = { $order }：开始时只有 S，格数为 1。
search-takes = 取出{ $place }，加入 { $added } 个相邻格，格数为 { $next }。
search-takes-exit = 取出 E，格数为 { $count }，搜索结束。
search-traces = 回溯到格数少 1 的相邻格子：{ $count }。
search-found-shortest = 最短路为 { $count }。总是先取较近的格子，共取出 { $taken } 格。
search-found-any = 这条路线长 { $count } 格，不一定最短。共取出 { $taken } 格。
search-fails = 已经没有格子可取，所以到不了 E。

## Shapes, hidden pictures, difficulty and books

difficulty = 难度
difficulty-level = 难度 { $level }（共 5 级）
difficulty-explained = 难度 { $level }（共 5 级）：{ $turns } 条岔路，共 { $points } 分。
    最短路上的岔路深达 4、8、16、32 格时，分别计 1、3、5、7 分。
    总分达到 15、25、40、60 分，依次为 2 至 5 级。
make-levels = 难度：{ $levels }
make-too-easy = 难度只达到 { $level } 级，未到 { $wanted } 级；迷宫更大、通道更窄时才能更难
make-too-hard = 找到的最简单的迷宫难度为 { $level } 级，而不是 { $wanted } 级；迷宫更小时才能更简单
make-no-sketch = 还没有路线；请用“空地”从 S 画到 E
make-no-room-to-grow = 那里没有可用的格子；请选择图案以外的位置
make-shape-too-thin = 形状太细，放不下通道；请加大迷宫，或换用实心或轮廓闭合的图片
make-hidden-cramped = 隐藏的文字太小，不易辨认；{ $size } 的迷宫才放得下
make-doors-moved = 所选两条边之间找不到能走满图案的路线，所以 S 和 E 放在了同一条边上
tuner-rough = 为达到目标，有 { $places } 处通道被加宽或留下了零散的墙
hidden-word = 隐藏的文字
hidden-picture = 隐藏的图案
hidden-in-shortest = 找出从 S 到 E 的路线并涂上颜色，看看迷宫里藏着什么。
hidden-in-left = 用左手扶墙从 S 走到 E，把走过的格子（包括死胡同）都涂上颜色，看看迷宫里藏着什么。
hidden-in-right = 用右手扶墙从 S 走到 E，把走过的格子（包括死胡同）都涂上颜色，看看迷宫里藏着什么。
walls-grey = 灰色
walls-black = 黑色
walls-thin = 细线
numbered-heading = 迷宫 { $number }：{ $name }
book-usual-title = 迷宫集
book-subtitle =
    { $mazes ->
        [1] 一个迷宫，附答案
       *[other] { $mazes } 个迷宫，由易到难
    }
book-how-to-play = 玩法
book-solutions = 答案
book-usual-instructions =
    从 S 进入，不穿过墙，找到通往出口 E 的路。路上有不少死胡同，建议使用铅笔。

    答案在书的最后。
book-maze-range = 迷宫 { $first } 至 { $last }
book-unsolvable = 书中最后 { $mazes } 个迷宫没有从 S 到 E 的路线
book-narrow-corridors = 有些通道的间距不足 2.5 毫米，很难用铅笔走；请缩小迷宫，或减少每页的迷宫数
print-book-needs-pdf = --book 需要以 .pdf 结尾的输出文件
print-look-needs-picture = --walls、--grid-lines、--tint、--blank-outside 和 --arrows 需要以 .png、.svg 或 .pdf 结尾的输出文件
print-words-need-book = --author 和 --instructions 需要同时使用 --book，或以 .ron 结尾的输出文件
cli-write-levels = 请写 1 到 5 之间的难度，或由低到高的范围，如 1-5
loss-tracing = 描摹用的图片
loss-book-words = 书的作者和玩法说明
note-book-words-left = 前面的文件已有书的作者和玩法说明，因此未采用这个文件里的
read-ron-hides = 迷宫 { $maze } 的 `hides` 只能是 "left"、"right" 或 "shortest"
read-ron-tracing = 迷宫 { $maze } 的描摹图片已损坏；请删除它的 `tracing` 字段
help-generate-size = 宽和高 [默认：21x15，或随难度、文字、图片而定]
help-generate-shape = 让通道填满这张图片的形状，并绕开五官等细节
help-generate-hide = 走通迷宫后才显现的图片
help-generate-hide-text = 走通迷宫后才显现的文字，空格表示换行
help-generate-route = 显现隐藏内容的路线 [默认：shortest]
help-generate-threshold = 图片中与背景反差多大（%）才算图案。写 auto 则自动镂空五官等细节
help-generate-invert = 在图片轮廓内互换图案和空白
help-generate-difficulty = 难度，1 到 5。写成 1-5 这样的范围时，各迷宫由易到难
help-convert-sort = 按难度由易到难排序
help-any-book = 把 PDF 做成迷宫书：封面、玩法、由易到难的迷宫和答案
help-generate-title = 文档、练习卷或书的标题
help-convert-title = 文档、练习卷或书的标题
help-generate-author = 印在封面上的作者
help-convert-author = 印在封面上的作者
help-generate-instructions = 书中玩法页的文字
help-convert-instructions = 书中玩法页的文字
help-any-walls = 墙的画法 [默认：grey；书中为 thin]
help-any-grid-lines = 在空地上画网格线 [默认：yes；书中为 no]
help-any-tint = 给图案的墙着色 [默认：书中或使用 --shape 时为 yes]
help-any-blank-outside = 形状以外的实心墙留白 [默认：书中或使用 --shape 时为 yes]
help-any-arrows = 在 S 和 E 处画箭头 [默认：书中为 yes]

## The Make panel and the dialog that prints

make-group-new = 新建迷宫
make-group-drawing = 按我画的图案
make-group-counts = 按格数
make-plain = 普通
make-shape = 形状
make-word = 文字
make-hidden = 藏图
make-fill = 填充
make-route = 路线
make-tune = 微调
make-longest = 构造
make-plain-tip = 任意大小、样式和难度的迷宫，可一次生成多个
make-shape-tip = 轮廓与图片相同的迷宫，比如带五官的南瓜
make-word-tip = 中间立着文字或图案的迷宫
make-hidden-tip = 走通之后才显现文字或图案的迷宫
make-fill-tip = 在所画图案的内部或周围生成通道
make-route-tip = 先画出答案，再围绕它生成迷宫
make-tune-tip = 用最少的改动让这个迷宫达到指定格数
make-longest-tip = 构造路线尽可能长、或格数为指定值的迷宫
make-more = 更多
make-shape-first = 请选择一张剪影或简笔画。通道会填满它的形状，并绕开五官等细节。
subject-picture = 图片
subject-choose = 选择图片…
subject-ink = 取图
subject-threshold = 阈值
subject-threshold-tip = 自行设定与背景反差多大才算图案
subject-invert = 反相
subject-invert-tip = 在图片轮廓内互换图案和空白
subject-contrast = 反差
hidden-route = 路线
hidden-route-name = 显现隐藏内容的路线
hidden-show = 显示走通后的样子
level-name = 想要的难度
level-any = 不限
level-1 = 1 很简单
level-2 = 2 简单
level-3 = 3 中等
level-4 = 4 困难
level-5 = 5 很难
level-rising = 由 1 到 5 递增
generator-auto-size = 自动
generator-auto-size-tip = 大小随难度、文字或图片而定
generator-regrow = 重新生成…
generator-regrow-tip = 这个迷宫里有图案，不会被替换。可以围绕它重新生成通道
grower-fill-hint = 先画出轮廓和里面的图案。画的内容会着色显示，并保持不变。
grower-click-hint = 单击要填充的区域，Shift+单击可再加一个。
grower-route-hint = 用“空地”从 S 画到 E，作为答案。路线的各段之间请留出间隔。
grower-pick = 选择区域
grower-gates = 图案上会打开 { $gates } 格墙作为出入口
grower-skipped = 所画路线有相碰或分叉的地方，最短路会跳过其中 { $squares } 格
drawing-lock-walls = 锁定所有墙
drawing-lock-walls-tip = 把现有的墙都作为图案
drawing-unlock-tip = 格子不变，但不再作为图案受到保护
action-grow = 在区域内生成通道
action-sort-difficulty = 按难度排序
legend-growth = 这是预览，按“应用”后才生效
legend-added = 新增的墙
legend-removed = 拆除的墙
tracing-opacity = 不透明度
tracing-field = 描摹图片：{ $name }
tracing-tip = 拖动或输入数值，调整描摹的图片
picture-book = PDF 迷宫书，带封面和答案
pick-book = 导出迷宫书
book-title = 书名
book-author = 作者
book-author-hint = 印在封面上的名字
book-instructions-hint = 可在此填写自己的玩法说明
look-walls = 墙
look-walls-name = 墙的画法
look-grid = 网格线
look-arrows = S 和 E 处画箭头
look-tint = 图案着色
look-blank = 形状外留白
tuner-keep-corridors = 保持通道的形状
tuner-keep-corridors-tip = 取消后能达到更多的格数，但会出现空场和零散的墙
help-design-rough = 从一开始就允许加宽通道、留下零散的墙，改动可能更少
example-hidden-word = 隐藏的文字
example-hidden-word-notes = 找出从 S 到 E 的路线并涂上颜色，看看迷宫里藏着什么。
