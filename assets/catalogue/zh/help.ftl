## Help. `help-COMMAND-ARGUMENT` describes an argument, and `help-any-ARGUMENT` one that several commands share.

layout-usage = 用法：
layout-commands = 命令：
layout-arguments = 参数：
layout-options = 选项：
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
      cornmaze export --format hydro -o cornmaze.zip

    文件名 - 表示标准输入。
    退出码：0 表示成功，1 表示未通过检查，2 表示出错。
help-any-help = 显示帮助
help-any-version = 显示版本
help-any-lang = 语言，en 或 zh；也可以设置 CORNMAZE_LANG [默认：在终端上跟随系统，否则用英文]
help-any-file = 迷宫文件
help-any-json = 输出 JSON
help-any-size = 宽和高，包括边界
help-any-output = 输出文件：.ron、.txt、.in、.png、.svg、.pdf 或 .gif [默认：以 OJ 输入格式写到标准输出]
help-any-seed = 生成随机迷宫用的种子
help-any-input = 使用这些迷宫，而不是内置数据和随机数据
help-any-time-limit = 每次运行的 CPU 时间限制 [默认：C、C++、Rust 为 1，其他为 3]
help-any-memory-limit = 每次运行的内存限制
help-any-max-mazes = 一次运行最多给多少个迷宫。--input 的文件按原样运行
help-any-max-side = 随机迷宫的最大边长
help-help = 显示这条帮助或某个命令的帮助
help-solve = 输出每个迷宫的“左手 右手 最短路”格数
help-solve-examples =
    示例：
      cornmaze solve week3.txt > week3.ans
      cornmaze solve - --json < week3.txt

    无解的项输出 -。违反 size 以外的规则时会指出该规则，退出码为 1。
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
help-convert-play = GIF 播放的内容 [默认：race]
help-convert-play-shortest = 广度优先搜索
help-convert-play-race = 三条路线同时走
help-convert-width = 图片的宽度
help-convert-force = 即使迷宫违反规则，也写成 OJ 输入格式
help-convert-examples =
    示例：
      cornmaze convert week3.ron -o 1.in
      cornmaze convert a.txt b.txt -o both.ron
      cornmaze convert week3.ron -o worksheet.pdf
      cornmaze convert week3.ron --maze 1 --play shortest -o search.gif
      cornmaze convert week3.ron --maze 2 --routes -o second.png
help-check = 批改答案，并指出可能的错误
help-check-answers = 答案文件，每个迷宫一行，常见的写法都可以
help-check-exact = 像评测机一样严格检查格式
help-check-examples =
    示例：
      cornmaze check week3.txt my-answers.txt
      {"."}/solution < 1.in | cornmaze check 1.in - --exact
help-test = 对程序进行对拍，找出使它出错的最小迷宫
help-test-source = C、C++、Java、Python 或 Rust 源代码，存放源代码的文件夹，或者可执行文件
help-test-run = 改为运行一条命令。它只能读取命令中提到的文件和文件夹
help-test-seconds = 内置数据之后，随机对拍的时长（秒）
help-test-save = 把出错的数据写到这里：.ron、.txt、.in、.png、.svg、.pdf 或 .gif
help-test-hint-seconds = 定位出错行的时间上限（秒）
help-test-show-fix = 同时给出能让程序通过的改法
help-test-walks = 即使程序通过，也显示它在 --input 最后一个迷宫上实际走的路线
help-test-watch = 每次保存程序后重新对拍，按 Ctrl+C 结束
help-test-examples =
    示例：
      cornmaze test main.cpp
      cornmaze test Main.java --seconds 20 --save failing.txt
      cornmaze test --run 'node solution.js'
help-grade = 批改全班的程序或答案
help-grade-folder = 教学平台导出的压缩包、问卷导出的表格，或作业文件夹（每人一个文件或子文件夹）
help-grade-roster = 学生名单，CSV 或 xlsx 格式，用来查出谁没有提交
help-grade-input = 用这些迷宫代替内置和随机的迷宫。如果是 assignment.ron，每个学生用自己的迷宫
help-grade-marks-only = 只算分数，不分析错误原因和可疑的代码行
help-grade-unconfined = 即使无法把学生的程序关进沙箱，也照常运行
help-grade-no-cache = 重新运行每个程序，并丢弃以前的结果
help-grade-points = 满分 [默认：成绩册的满分，其次是作业的满分，否则为 100]
help-grade-gradebook = Moodle 评分表或 Canvas 成绩册；输出填好分数的副本
help-grade-column = 要填写或添加的 Canvas 作业 [默认：唯一空着的一列]
help-grade-feedback = 另为每名学生生成单独的反馈页，写入文件夹，或写成可上传到 Moodle 的 zip
help-grade-hint-seconds = 为每个未通过的程序定位出错行的时间上限（秒）
help-grade-output = 成绩表的保存位置
help-grade-report = 再生成一个全班情况的网页，画出每个出错的迷宫
help-grade-examples =
    示例：
      cornmaze grade download.zip --homework week3 -o grades.xlsx --feedback feedback.zip
      cornmaze grade submissions/ -o grades.csv --report report.html
      cornmaze grade sheets/ --input week3.ron -o grades.csv
      cornmaze grade download.zip --roster roster.xlsx -o grades.xlsx --feedback pages/
      cornmaze grade download.zip --gradebook canvas.csv --column hw3 -o upload.csv

    有人未通过时退出码为 1。缺少编译器时返回 2，其他学生仍会照常评测。
help-generate = 生成随机迷宫
help-generate-style = 迷宫的风格
help-generate-text = 围绕这段文字生成迷宫。空格表示换行
help-generate-picture = 围绕这个图案生成迷宫
help-generate-scale = 文字或图案占迷宫的最大比例（%）
help-generate-style-backtracker = 又长又曲折的通道
help-generate-style-prim = 围绕一个中心的许多短死胡同
help-generate-style-kruskal = 均匀分布的许多短死胡同
help-generate-style-wilson = 在所有无环迷宫中等概率选取
help-generate-style-division = 递归分割出的长直墙
help-generate-style-caves = 轮廓圆滑的空地
help-generate-style-rooms = 由通道连接的房间
help-generate-style-spiral = 在中心相遇的两条螺旋
help-generate-style-scattered = 空地上零散的墙
help-generate-loops = 打通隔墙的比例（%）
help-generate-start = S 所在的边 [默认：E 的对边]
help-generate-exit = E 所在的边 [默认：S 的对边]
help-generate-count = 生成多少个不同的迷宫
help-generate-seed = 随机种子，用来重现以前的结果
help-generate-examples =
    示例：
      cornmaze generate --size 21x15 --seed 7
      cornmaze generate --size 40x40 --text MAZE -o word.png
      cornmaze generate --size 61x61 --shape pumpkin.png -o pumpkin.svg
      cornmaze generate --hide-text CORN -o secret.ron
      cornmaze generate --difficulty 1-5 --count 8 --book -o book.pdf
      cornmaze generate --size 15x11 --style prim --loops 10 --count 30 -o class.pdf

    选项和种子相同时，在任何平台、任何版本上生成的迷宫都相同。
help-design = 构造路线尽可能长的迷宫，或答案为指定值的迷宫
help-design-maximize = 要最大化的一项
help-design-file = 从这个迷宫出发，尽量少改动格子
help-design-maze = 文件中的第几个迷宫，从 1 数起
help-design-maximize-both = 左、右手格数中的较小值
help-design-counts = 目标答案；不限定的项写 any
help-design-seconds = 最多搜索多少秒
help-design-seed = 搜索的随机种子。能搜到什么程度取决于电脑的速度
help-design-examples =
    示例：
      cornmaze design --size 40x40 --maximize both -o hard.ron
      cornmaze design --size 15x15 --counts 101,51,25
      cornmaze design maze.txt --counts 141,any,55

    目标不可能达到时直接拒绝，返回 2。没有搜到时给出最接近的迷宫，退出码为 1。
help-coverage = 检查数据强度：这些迷宫能卡掉哪些错误，卡不掉哪些
help-coverage-fill = 添加少量迷宫来补强数据
help-coverage-output = 补强后数据的保存位置 [默认：以 OJ 输入格式写到标准输出，不输出报告]
help-coverage-examples =
    示例：
      cornmaze coverage week3.ron
      cornmaze coverage week3.ron --fill -o stronger.ron

    数据不够强时退出码为 1。加上 --fill 时，报告针对补强后的数据。
help-export = 导出 OJ 测试数据包
help-export-file = 迷宫文件 [默认：内置数据]
help-export-format = 数据包的格式
help-export-format-hydro = Hydro：中英文题面和子任务
help-export-format-fps = 单个 XML 文件：HUSTOJ、QingdaoU
help-export-format-luogu = 洛谷：带分值的测试点，题面另存在旁边
help-export-format-dmoj = DMOJ：题目文件夹，带子任务
help-export-format-kattis = 旧版题目包：Kattis、DOMjudge
help-export-format-kattis-2025 = 2025-09 版题目包：BAPCtools
help-export-format-flat = 只有 1.in、1.out 等文件
help-export-output = 输出的文件夹；名字以 .zip 结尾时输出压缩包；fps 格式用 .xml 文件
help-export-statement = 自己写的题目背景（Markdown）。规则和输入输出格式会自动加在后面
help-export-title = 题目名称。省略时用 FILE 中保存的名称，没有则为 Corn Maze
help-export-author = 出题人。省略时用 FILE 中保存的出题人，没有则为 cornmaze
help-export-time-limit = 时间限制，整数秒。省略时用 FILE 中保存的限制，没有则为 1
help-export-force = 替换非空的文件夹及其中的全部内容
help-export-examples =
    示例：
      cornmaze export --format hydro -o cornmaze.zip
      cornmaze export week3.ron --format kattis -o cornmaze --title '玉米迷宫' --time-limit 2
help-completions = 输出命令行补全脚本
help-completions-shell = 使用的 shell
help-completions-examples =
    示例：
      cornmaze completions bash > ~/.local/share/bash-completion/completions/cornmaze
help-desktop-entry = 输出 Linux 应用菜单的快捷方式（.desktop 文件）
help-desktop-entry-icon = 改为输出图标
help-desktop-entry-examples =
    示例：
      cornmaze desktop-entry > ~/.local/share/applications/cornmaze.desktop
      cornmaze desktop-entry --icon > ~/.local/share/icons/hicolor/scalable/apps/cornmaze.svg
help-any-encoding = 非 Unicode 文件的编码，例如 gbk 或 windows-1251 [默认：自动推测，并说明推测结果]
help-any-quiet = 不显示提示和进度；结果、警告和错误照常显示
help-any-color = 何时使用颜色。auto 表示仅在终端中使用，设置了 NO_COLOR 时除外
