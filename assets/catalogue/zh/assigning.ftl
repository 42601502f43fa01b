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
read-assignment = 这是全班的作业文件，每个学生的迷宫各不相同；请在“班级”中打开它所在的文件夹，或者从旁边的“students”文件夹打开某个学生的迷宫
assign-no-mazes = 没有可以布置的迷宫
assign-too-much = 全班最多共 { $mazes } 个迷宫、{ $squares } 个格子；请减少数量或缩小尺寸
assign-same-answers = 这个尺寸下难度相近的迷宫不够，无法让每份答案都不同（{ $students } 名学生，只有 { $different } 组不同的答案）；请加大尺寸或增加数量
assign-no-font = 这台电脑上没有能显示{ $texts }的字体；请安装合适的字体后重新布置作业
assign-needs-a-folder = 作业包含多个文件；请用 -o 指定一个文件夹
assign-folder-in-use = { $folder } 里已有作业；请换一个文件夹，用 --homework 修改这份作业，或者加上 --force 替换它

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

help-assign = 布置作业：给每名学生不同的迷宫，或要求提交程序
help-assign-file = 作为模板的迷宫文件；每名学生得到各迷宫的一个变体，名称和备注不变。与 --program 同用时，用它们测试程序
help-assign-size = 改为生成新迷宫，并指定宽和高
help-assign-count = 每个学生得到多少个新迷宫
help-assign-style = 新迷宫的风格
help-assign-seed = 随机种子，用来重现以前的结果
help-assign-roster = 含学号和姓名的名单：.csv、.xlsx、.xls 或 .ods，也可以是以前的作业文件夹
help-assign-output = 作业文件夹
help-assign-force = 替换文件夹里已有的作业
help-assign-examples =
    示例：
      cornmaze assign --size 15x11 --count 4 --roster class.xlsx -o week3
      cornmaze assign mazes.ron --roster class.csv --paper letter -o week4
      cornmaze assign --program --due 2027-03-15 --roster week4 -o week5
      cornmaze assign --homework week3 --roster changed.xlsx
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
homework-there-text = 替换之后，已经发下去的练习卷将与参考答案不符。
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
roster-dropped = 已标记为退课：{ $students }
assignment-damaged = 文件在第 { $line } 行损坏
class-cannot-encode = cornmaze 无法把内容写成这种文件
assign-write-a-date = 请把日期写成 2027-03-15，或带时间写成 2027-03-15 18:00
assign-no-loops = 没有环路时，多数迷宫的左手与右手格数之和都相同，学生只需走其中一条
assign-records-kept = 被替换的作业所收到的提交和成绩保存在 { $folder }
assign-roster-conflict = 名单中的学号和姓名与作业中的不一致，因此没有改动（{ $rows }）
assign-other-class = 名单中没有这份作业的任何一名学生，因此没有改动
assign-added = 已加入：{ $students }
assign-dropped = 已移出：{ $students }
assign-same-students = 学生没有增减
assign-sheets-left = sheets.pdf 由旧版本生成，保持不变；新的练习卷在“students”文件夹中
homework-due-on = 截止时间 { $date }
homework-not-there = { $folder } 中没有作业；作业文件夹里应有 assignment.ron
homework-has-download = 这份作业已包含 { $name }
homework-same-names = 有两个文件都叫 { $file }；请改为添加它们所在的文件夹
homework-cannot-copy = 无法把 { $file } 复制到作业中：{ $cause }
homework-kept-in = 提交的内容、成绩和复核记录保存在 { $folder }
homework-has-student = 名单中已有 { $student }
homework-printed-again = 已重新生成练习卷和参考答案，迷宫不变
help-assign-loops = 打通通道之间的墙的比例；为 0 时，由一只手的格数就能推出另一只手的
help-assign-program = 作业是编写程序
help-assign-homework = 修改这份作业；与 --roster 同用时增减学生，其他人的练习卷不变
help-assign-title = 练习卷和反馈页上的标题
help-assign-due = 截止时间，例如 2027-03-15 或 "2027-03-15 18:00"
help-assign-instructions = 印在迷宫上方的说明
help-assign-routes = 在参考答案中画出每名学生的路线
help-any-points = 满分 [默认：100]
help-any-weights = 左手、右手和最短路所占分值的比例 [默认：1,1,1]
help-any-slip-cost = 程序的格式错误扣除的百分比 [默认：10]
help-any-late-cost = 迟交扣除的百分比 [默认：0]
help-any-mistake-cost = 某种错误扣除的百分比，代替因它答错的各项，例如 counts-moves=20；写 ID=none 可取消
help-any-class-memory-limit = 每次运行的内存上限 [默认：256]
help-any-class-max-side = 随机迷宫的最大边长 [默认：40]
help-any-class-max-mazes = 每次运行最多的迷宫数；你自己的迷宫按原样运行 [默认：200]
help-any-class-seconds = 每个程序的随机迷宫数量：约为较慢的 Python 程序在这段时间内能完成的量，全班相同 [默认：1]
help-grade-homework = 作业文件夹；下载的文件会加入其中，不给下载文件则输出已保存的成绩
homework-name = 标题
homework-name-hint = 第 3 周：沿墙走
homework-due = 截止
homework-due-hint = 例如 2027-03-15 18:00
homework-instructions = 作业说明
homework-same-roster = 沿用“{ $title }”的名单
homework-hand-in = 学生提交
homework-kind-paper = 格数答案
homework-kind-program = 程序
homework-tested-on = 测试程序所用的迷宫
homework-built-in = 内置和随机的迷宫
homework-own-all = 当前文档的迷宫（{ $mazes }）
homework-own-chosen = 选中的迷宫（{ $mazes }）
homework-program-hint = 不生成练习卷。打开作业后，可在“设置”中修改时间和内存限制。
homework-loops-tip = 打通通道之间的墙的比例。为 0 时，由一只手的格数就能推出另一只手的
homework-routes = 在参考答案中画出路线
