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
fault-in-corner = { $marker } 不能在角上，请移到边界上的其他位置。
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
list-and-more = { $first }，另有 { $more } 个
launcher-incomplete = 无法启动 cornmaze.exe。请先解压整个压缩包，再打开解压后文件夹中的 cornmaze-editor.exe。
try-program = 试试示例：一个有错的程序
try-class = 试试示例：一个五人的班级
try-roster = 试试示例名单
menu-official-sample = 原题样例
