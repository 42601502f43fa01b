## Setting homework

rows-not-a-table = 这既不是 CSV 文件，也不是能读取的工作簿；请另存为 .xlsx 或 CSV，不要设密码
rows-web-page = 这个文件实际上是网页或 XML；请用表格软件打开，另存为 .xlsx
rows-too-many = 超过了 { $most } 个单元格或 { $mebibytes } MiB 文字的上限
roster-row = 第 { $row } 行
roster-row-of-sheet = 工作表“{ $sheet }”第 { $row } 行
roster-empty = 里面没有学生
roster-repeated-id = 学号 { $id } 与{ $first }重复
roster-repeated-name = “{ $name }”与{ $first }重名；请加一列学号来区分
roster-rounded-id = 学号被表格软件改成了 { $id }；请使用原始名单，或者保存为 .xlsx 的名单
read-assignment = 这是全班的作业文件，每个学生的迷宫各不相同；请用它批改全班作业，或者从旁边的“students”文件夹打开某个学生的迷宫
assign-no-mazes = 没有可以布置的迷宫
assign-too-much = 全班最多共 { $mazes } 个迷宫、{ $squares } 个格子；请减少数量或缩小尺寸
assign-same-answers = 这个尺寸下难度相近的迷宫不够，无法让每份答案都不同（{ $students } 名学生，只有 { $different } 组不同的答案）；请加大尺寸或增加数量
assign-no-font = 这台电脑上没有能显示{ $texts }的字体；请安装合适的字体后重新布置作业
assign-needs-a-folder = 作业包含多个文件；请用 -o 指定一个文件夹
assign-folder-in-use = { $folder } 里已有作业，批改时还要用到；请换一个文件夹，或者加上 --force 替换它
assign-wrote = 已把 { $students } 名学生的练习纸和参考答案写入 { $folder }

## Printing

paper-a4 = A4 纸
paper-letter = Letter 纸
worksheet-crowded = 格子不到 4 毫米，很难数清；请减少每页的迷宫数
worksheet-large-mazes = 格子不到 4 毫米，很难数清；小一些的迷宫更适合打印
worksheet-notes-cut = 有的备注太长，页面上放不下，只印出了前面的部分
key-order = 每个答案依次是：左手、右手、最短路。
key-student = 学生
convert-pages-need-pdf = 只有输出为 .pdf 时才能使用 --paper 和 --per-page

## Help

help-assign = 给每个学生布置不同的迷宫，并生成练习纸和参考答案
help-assign-file = 你的迷宫。每个学生得到其中每个迷宫的一个变体，名称和备注不变
help-assign-size = 改为生成新迷宫，并指定宽和高
help-assign-count = 每个学生得到多少个新迷宫
help-assign-style = 新迷宫的风格
help-assign-seed = 随机种子，用来重现以前的结果
help-assign-roster = 含学号和姓名的名单：.csv、.xlsx、.xls 或 .ods
help-assign-output = 存放 assignment.ron、练习纸和参考答案的文件夹
help-assign-force = 替换文件夹里已有的作业
help-assign-examples =
    示例：
      cornmaze assign --size 15x11 --count 4 --roster class.xlsx -o week3
      cornmaze assign mazes.ron --roster class.csv --paper letter -o week4
help-any-paper = PDF 的纸张 [默认：a4]
help-any-per-page = PDF 每页的迷宫数 [默认：在看得清的前提下尽量多放]

## The window

action-set-homework = 布置作业…
homework-title = 布置作业
homework-class = 班级
homework-roster = 选择名单…
homework-roster-tip = 含学号和姓名的 CSV 文件或工作簿。
homework-students = { $students } 名学生
homework-each-gets = 每个学生得到
homework-new = 新迷宫
homework-like-all = 当前文档中迷宫的变体（{ $mazes } 个）
homework-like-chosen = 所选迷宫的变体（{ $mazes } 个）
homework-like-tip = 改动几个格子，答案随之不同。名称和备注会一并印出
homework-count = 每个学生的迷宫数
homework-printing = 打印
homework-pick-first = 下一步…
homework-write = 保存到文件夹…
homework-pick-roster = 选择班级名单
homework-pick-folder = 选择存放作业的文件夹
homework-there-title = { $name } 里已有作业
homework-there-text = 替换之后，已经发下去的练习纸就无法批改了。
homework-other-folder = 换一个文件夹…
pages-paper = 纸张
pages-paper-name = 纸张大小
pages-layout = 排版
pages-layout-name = 每页的迷宫数
pages-as-many-as-fit = 看得清就尽量多放
pages-mazes = 每页 { $mazes } 个
roster-left-out = 以下内容没有当作学生：{ $rows }
roster-row-starting = { $row }（{ $text }）
roster-sheet = 工作表“{ $sheet }”
