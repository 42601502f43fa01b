## Marking answers

answer-not-judge-form = 评测机只接受用单个空格隔开的三个数
answer-byte-order-mark = 开头有字节顺序标记（BOM），评测机不会跳过它；请另存为不带 BOM 的 UTF-8
answer-utf-16 = 文件是 UTF-16 编码，评测机无法读取；请另存为不带 BOM 的 UTF-8
answer-negative = 格数不能是负数
answer-no-numbers = 其中没有数字
answer-not-three = 其中有 { $numbers } 个数，而不是 3 个
sheet-damaged = 这个 Office 文件或 zip 压缩包已损坏，或使用了 cornmaze 不支持的压缩方式；请打开后另存一份
sheet-other-archive = 这个压缩包既不是 .xlsx 工作簿，也不是 .docx 文档
sheet-too-large = 解压后超过 { $mebibytes } MiB 或 { $entries } 个文件
sheet-too-long = 作为答题纸太长了：最多 { $lines } 行、{ $mebibytes } MiB 文字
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
mark-their-wrong-count = { $route }：{ $given } 应为 { $expected }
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
mistake-hands-swapped-why = 左右弄反了。左右以走迷宫的人为准，出发时面朝迷宫内部。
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
mistake-shorter-hand-why = 把左、右手走法的较小值当成了最短路。这两种走法都可能绕远。
mistake-depth-first-shortest = 用深搜求最短路
mistake-depth-first-shortest-why = 把深度优先搜索找到的第一条路当成了最短路。请改用广度优先搜索（BFS）。
mistake-manhattan = 误用曼哈顿距离
mistake-manhattan-why = 求最短路时没有考虑墙。
mistake-diagonal-moves = 斜着走
mistake-diagonal-moves-why = 最短路走了斜线。只能向上下左右移动。
mistake-previous-maze = 越界读到上一组数据
mistake-previous-maze-why = 搜索走到了上一组数据残留的格子上。请检查边界判断，或者在每组数据前清空地图。

## Mistakes that only programs make

mistake-count-line-unread = 没有读入迷宫个数
mistake-count-line-unread-why = 去掉输入的第一行后，程序才能算出迷宫的答案。第一行是迷宫的个数，请先读入它。
mistake-one-maze-only = 只处理了第一组数据
mistake-one-maze-only-why = 输入有多个迷宫时，程序只输出第一个的答案。每个迷宫都要输出一行。
mistake-too-many-mazes = 迷宫个数受限
mistake-too-many-mazes-why = 一次输入 { $most } 个迷宫能通过，再多一个就出错，即使迷宫很小也一样。请检查个数的上限，或按迷宫个数开的数组。
mistake-number-missing = 输出的数不足三个
mistake-number-missing-why = 每个迷宫输出的数都不足三个。可能是少写了一个输出，也可能是搜索没有走到输出的地方。
mistake-extra-output = 多余的输出
mistake-extra-output-why = 输出中有正确的答案，但还有其他内容。每个迷宫只能输出一行，一行三个数。
mistake-opens-a-file = 使用了文件读写（如 freopen）
mistake-opens-a-file-why = 程序按文件名打开了文件。评测机上没有这个文件，请使用标准输入输出。
mistake-waits-for-key = 等待按键
mistake-waits-for-key-why = 最后一个迷宫之后程序还在读输入，而评测机不会再给。请去掉结尾的暂停。
mistake-not-reset = 多测未清空
mistake-not-reset-why = 单独能通过的迷宫，放在同样大小的迷宫之后就出错。每个迷宫开始前，请清空标记、计数器和队列。
mistake-missing-direction = 漏了一个方向
mistake-missing-direction-why = 程序的结果恰好等于不允许{ $step }走时的最短路。搜索时四个方向都要尝试。
mistake-wraps-around = 越界后绕到另一边
mistake-wraps-around-why = S 和 E 位于相对的两条边时，程序越界后绕到了另一边，只数出 2 格。访问前请先判断行列是否越界。
mistake-width-height-swapped = 宽和高弄反了
mistake-width-height-swapped-why = 先给高、再给宽时程序能通过。但输入是先给宽、再给高。
mistake-previous-squares-why = 程序用到了迷宫之外的格子，那里还留着前面较大的迷宫。请先检查边界，或清空数组。

## A mistake as the headline of a failed test

cause-hands-swapped = 程序把左右弄反了
cause-counts-moves = 程序少数了一格
cause-counts-one-more = 程序多数了一格
cause-distinct-squares = 程序把每个格子只数了一次
cause-drops-dead-ends = 程序漏算了死胡同里的格子
cause-ahead-first = 程序先直走，走不通才转弯
cause-walks-outside = 程序求最短路时走出了边界
cause-shorter-hand = 程序把左、右手走法中较短的一条当成了最短路
cause-depth-first-shortest = 程序把 DFS 找到的第一条路当成了最短路
cause-manhattan = 程序求最短路时没有考虑墙
cause-diagonal-moves = 程序求最短路时走了斜线
cause-previous-maze = 程序用到了前一个迷宫留下的格子
cause-count-line-unread = 程序没有读入迷宫的个数
cause-one-maze-only = 程序只处理了第一组数据
cause-too-many-mazes = 迷宫多于 { $most } 个时程序就出错
cause-number-missing = 程序输出的数不够
cause-extra-output = 程序输出了答案以外的内容
cause-opens-a-file = 程序使用了文件读写，而评测机使用标准输入输出
cause-waits-for-key = 程序在结尾等待按键
cause-not-reset = 处理下一个迷宫之前有数据没有清空
cause-missing-direction = 程序求最短路时从不{ $step }走
cause-wraps-around = 程序从一边走出边界，绕到了另一边
cause-width-height-swapped = 程序把宽和高弄反了
step-up = 向上
step-right = 向右
step-down = 向下
step-left = 向左
