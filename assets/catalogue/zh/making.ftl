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
make-ends-too-far = S 和 E 在当前位置时不可能：每个格数都至少是 { $least }
make-ends-odd = S 和 E 在当前位置时不可能：每个格数都是奇数
make-ends-even = S 和 E 在当前位置时不可能：每个格数都是偶数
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
example-pumpkin-notes = 眼睛和嘴巴是封闭的空地。题目允许这样的区域，任何路线都不会经过它们。
example-island = 孤岛
example-island-notes = E 不在边界上，而在墙的孤岛上，左右手都会永远绕圈。这就是题目要求 S 和 E 都在边界上的原因。
example-longest-left = 超长左手路线
example-longest-left-notes = S 和 E 只隔着一个拐角，左手却把迷宫的其余部分走了两遍。由 cornmaze design 搜索得到。
example-longest-both = 左右都绕远
example-longest-both-notes = E 正好在空地轮廓的一半处，所以哪只手都不占便宜。由 cornmaze design 搜索得到。
example-longest-shortest = 没有近路
example-longest-shortest-notes = 同样大的地方，斜向的阶梯比直行能放下更长的通道。由 cornmaze design 搜索得到。
example-word = 文字迷宫
example-word-notes = 迷宫围绕文字生成。几段短墙把字母和迷宫连在一起，所以扶墙走时也会绕过它们。

## Searches that are played back

playback-depth-first = 深度优先
search-queue = 队列
search-stack = 栈
search-begins = { $order }：开始时只有 S，格数为 1。
search-takes = 取出{ $place }。新邻居 { $added } 个，格数为 { $next }。
search-takes-exit = 取出 E，格数为 { $count }，搜索结束。
search-traces = 回溯到格数少 1 的相邻格子：{ $count }。
search-found-shortest = 最短路为 { $count }。总是先取较近的格子，共取出 { $taken } 格。
search-found-any = 这条路线为 { $count }，不一定最短。共取出 { $taken } 格。
search-fails = 已经没有格子可取，所以到不了 E。
