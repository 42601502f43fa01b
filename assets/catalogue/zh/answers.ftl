## Marking answers

answer-not-judge-form = 评测机只接受用单个空格隔开的三个数
answer-byte-order-mark = 开头有字节顺序标记（BOM），评测机不会跳过它；请另存为不带 BOM 的 UTF-8
answer-utf-16 = 文件是 UTF-16 编码，评测机无法读取；请另存为不带 BOM 的 UTF-8
answer-negative = 格数不能是负数
answer-no-numbers = 其中没有数字
answer-not-three = 其中有 { $numbers } 个数，而不是 3 个
sheet-damaged = 这个 Office 文件或 zip 压缩包已损坏（{ $cause }）
sheet-other-archive = 这个压缩包既不是 .xlsx 工作簿，也不是 .docx 文档
sheet-too-large = 解压后超过 { $mebibytes } MiB 或 { $entries } 个文件
sheet-too-long = 超过了 { $lines } 行
sheet-exact-office = 评测机只接受纯文本，而这是 Office 文件或 zip 压缩包
doubt-at =
    { $count ->
       *[other] 第 { $lines } 行：{ $question }
    }
doubt-answer-or-not = 请确认这是答案还是其他文字
doubt-skipped-here = 答案比迷宫少，请确认这里是否跳过了一个迷宫
doubt-too-many = 有 { $answers } 个答案，却只对应 { $mazes } 个迷宫，请确认以哪些为准
doubt-twice = 迷宫 { $maze } 有两个不同的答案，请确认以哪个为准
doubt-header-or-not = 请确认这是不是表头，以及每个格数在哪一列
doubt-heading-or-title = 请确认这是标题，还是下一个答案的题号
doubt-numbering-or-counts = 请确认第一个数是不是迷宫的编号
doubt-grouping = 这些数不能按每个迷宫三个来分组，请确认如何分组
verdict-needs-review = 待人工复核
mark-one-reading = 这份答案有不止一种读法。按其中一种读法：
mark-needs-review = 暂不计分：这份答案需要人工复核
mark-missing-count = { $route }：没有作答
mark-quiz-incomplete = 写全三个格数后才能看到答案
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
