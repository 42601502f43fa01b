## Test data

coverage-caught = { $mistake }：被迷宫 { $maze } 卡掉
coverage-partly-caught = { $mistake }：迷宫 { $maze } 能卡掉，但卡不掉它的所有写法
coverage-exact-duplicate = 迷宫 { $maze } 与迷宫 { $original } 完全相同
coverage-turned-duplicate = 迷宫 { $maze } 是迷宫 { $original } 的旋转或镜像
filler-leaves-squares = 给下一组留下残留数据
filler-covers = 补充：{ $shapes }
filler-catches = 卡掉：{ $mistakes }
lack-sides = S 在{ $start }、E 在{ $exit }
lack-round-a-corner = S 和 E 只隔一个拐角
lack-open-room = 大的空房间
lack-long-route = { $route }格数不少于 { $least }
lack-small-after-large = 大迷宫后面紧跟小迷宫
export-maze-breaks-rule = 迷宫 { $maze } 违反了规则 { $rule }。{ $fault }
export-named-maze-breaks-rule = 迷宫 { $maze }（“{ $name }”）违反了规则 { $rule }。{ $fault }
export-no-mazes = 没有可以导出的迷宫
export-no-statement = flat 格式没有题面，不能使用 --statement
export-hydro-files = 这些迷宫需要 { $tests } 个测试点，但 Hydro 的一道题必须少于 100 个文件，即最多 { $most } 个测试点；请少导出一些迷宫
export-hydro-seconds = 各测试点的时间限制合计 { $total } 秒，但 Hydro 最多允许 { $most } 秒；请把时间限制设为不超过 { $longest } 秒
export-fps-title = 青岛大学 OJ 的标题最多 { $most } 个字符，请缩短标题
export-fps-author = 青岛大学 OJ 的“出题人”不能超过 { $most } 个字符，请改短一些
export-luogu-tests = 这些迷宫需要 { $tests } 个测试点，但洛谷的 100 分最多只能分给 { $most } 个；请少导出一些迷宫
export-plain-name = OJ 会用这个名称作为题目编号，名称应只含 a-z 和 0-9，例如 { $name }
export-contents = 题目包中有 { $tests } 个测试点，共 { $mazes } 个迷宫，另有样例
export-wrote-statements = 题面在 { $folder } 中
export-steps =
    用于 { $judge }：
    { $steps }
story-empty = 题目背景是空的
story-not-text = 题目背景必须是 Markdown 或纯文本
story-too-long = 题目背景超过了 { $kilobytes } KB
story-unclosed-code = 题目背景中从第 { $line } 行开始的代码块没有结束标记
story-sections-left-out = 题目背景中的{ $headings }不会被采用，因为输入输出格式、样例和子任务都根据数据生成
story-pictures-left-out = 数据包不含题目背景中的{ $pictures }；请自行把图片上传到 OJ

## The statement, in Markdown

statement-title = 玉米迷宫
statement-story = 每年秋天，农场主都会在玉米地里开出一座迷宫。有的游客始终用左手扶着玉米墙走，有的则用右手。农场主想知道这两种游客各要走多远，拿着地图的游客又要走多远。
statement-rules-heading = 三种走法
statement-rules =
    迷宫是一个网格。游客从入口出发，面朝迷宫内部，每次向上、下、左、右移动一格，直到到达出口。

    - 左手走法：按左、前、右、后的顺序，选择第一个能走的方向。
    - 右手走法：按右、前、左、后的顺序，选择第一个能走的方向。
    - 最短走法：经过尽可能少的格子到达出口。

    一种走法的长度是经过的格子数。入口和出口都要计入，重复经过的格子每经过一次就计一次。
statement-caption = 样例中第一个迷宫的三种走法。
statement-input-heading = 输入格式
statement-input =
    第一行一个整数 *T*（1 ≤ *T* ≤ { $most }），表示数据组数。每组数据的第一行是两个整数 *w*、*h*（3 ≤ *w*, *h* ≤ 40），表示迷宫的宽和高。接下来有 *h* 行，每行 *w* 个字符：`#` 表示墙，`.` 表示空地，`S` 表示入口，`E` 表示出口。

    每个迷宫恰有一个 `S` 和一个 `E`。它们都在边界上，都不在角上，并且互不相邻，但可以在迷宫的同一条边上。边界的其余部分都是墙。保证从入口可以到达出口。
statement-output-heading = 输出格式
statement-output = 对每个迷宫输出一行三个整数，依次是左手走法、右手走法和最短走法的长度。
statement-sample-heading = 样例
statement-sample-input = 样例输入
statement-sample-output = 样例输出
statement-limits = 时间限制：{ $seconds } 秒。内存限制：{ $megabytes } MB。
statement-subtasks-heading = 子任务
statement-whole-subtasks = 通过一个子任务的全部测试点，才能得到该子任务的分数。
statement-shared-subtasks = 子任务的分数分摊到各个测试点，每通过一个测试点就得到相应的分数。
statement-subtask = { $points } 分，{ $tests }，每个测试点最多 { $mazes } 个迷宫，*w* ≤ { $width }，*h* ≤ { $height }。
statement-named-subtask = { $topic }：{ $bounds }
tests-one = 测试点 { $first }
tests-range = 测试点 { $first } 至 { $last }
topic-small = 小迷宫
topic-loops-and-rooms = 环路和空房间
topic-many = 多组数据
topic-largest = 最大的迷宫

## Judges

judge-qingdaou = 青岛大学 OJ（QingdaoU）
judge-luogu = 洛谷
judge-other = 其他 OJ：编号的测试点文件
upload-hydro =
    1. 打开题库，选择“从 Hydro 导入”。
    2. 上传这个 zip 文件。
    3. 打开新题目，提交一份解答试一试。
upload-hustoj =
    1. 在管理后台选择“问题”，再选择“导入”。
    2. 上传这个 XML 文件。
    3. 在后台的问题列表中找到新题目，把它设为启用。
upload-qingdaou =
    1. 在管理后台选择“问题”，再选择“导入导出题目”。
    2. 在 Import FPS Problems 下上传这个 XML 文件。
    3. 编辑新题目：添加一个标签（没有标签无法保存），并设为可见。
    4. 如需部分分，先填写每个测试点的分值（导入后均为 0），再把类型改为 OI。
upload-luogu =
    1. 在个人题库或团队题库中新建一道题目。
    2. 打开 zip 旁边的题面文件夹，把 problem_zh.md 的内容复制到题面中，并把图片上传到洛谷图床。
    3. 把这个 zip 作为数据包上传。分值和时空限制已经配置好了。
    4. 在数据配置中核对各子任务的计分方式，选择“加和”。
upload-dmoj =
    1. 在管理后台添加题目，题目代码与文件夹同名。允许部分分，限制设为 { $seconds } 秒、{ $megabytes } MB。
    2. 从 statement 文件夹复制题面和图片。
    3. 把整个文件夹放到评测机的题目目录中。
upload-domjudge =
    1. 在裁判页面选择 Import / export。
    2. 在 Problems 下选择比赛并上传这个 zip。它的名称会成为题目编号。
    3. 只有你的账号属于某支队伍时，DOMjudge 才会评测数据包自带的解答。内存限制采用站点的默认值。
upload-kattis =
    1. 对这个文件夹运行 verifyproblem。
    2. 按课程或比赛约定的方式把文件夹交给 Kattis。
upload-bapctools =
    1. 把这个文件夹放到比赛的文件夹中。
    2. 在其中运行 bt validate 和 bt run。
upload-other =
    1. 在 OJ 上新建题目。
    2. 把这些文件作为测试数据上传。每个 .in 文件是一份输入，同编号的 .out 文件是它的答案。

## The Export dialog

package-title = 导出测试数据
package-one-file = 不用 OJ：单个输入文件及答案
package-mazes-name = 要导出的迷宫
package-suite = 内置数据
package-as = 形式
package-as-name = 压缩包或文件夹
package-zip = zip 压缩包
package-folder = 文件夹
package-problem-title = 题目名称
package-author = 出题人
package-time-limit = 时间限制
strength-suite = 内置数据能卡掉所有已知的错误。
strength-working = 正在检查…
strength-tally = { $all } 种错误中能卡掉 { $caught } 种。
strength-fill = 补强数据
strength-fill-tip = 添加少量迷宫，可以一步撤销
strength-leave-out = 不导出违反规则的迷宫
strength-broken = { $maze } 违反了规则
strength-broken-tip = 导出之前请修正或删除它
strength-lacks = 缺少这些情形：{ $shapes }
strength-lacks-tip = 足够强的数据应该包含每一种情形
strength-duplicate-tip = 旋转后的迷宫仍然可能卡掉只在某一侧写错的边界判断
strength-missed = { $mistake }：卡不掉
strength-missed-tip = 有这种错误的程序也能通过这些测试点
package-judge = 用于哪个 OJ？
package-judge-name = 目标 OJ
package-story = 题目背景
package-story-name = 自己写的题目背景
package-story-hint = 可以在这里用 Markdown 写自己的题目背景。留空则使用农场主和玉米地的故事。
package-page-strength = 数据强度
package-page-statement = 题面
package-page-subtasks = 子任务
package-page-solutions = 验题
package-page-upload = 上传步骤
package-statement-language = 中文题面
package-no-subtasks = 这种数据包没有子任务，{ $tests } 个测试点如何计分由 OJ 决定。
package-test-number = 测试点 { $number }
package-test-mazes = { $mazes } 个迷宫
package-more-tests = 另有 { $tests } 个。
package-done-title = 可以上传了
package-done-with-remarks = 已写入 { $file }。{ $remarks }
package-done =
    { $done }

    { $steps }
solutions-about = 先用自己的程序跑一遍这些测试点。正确的程序应该全部通过，错误的程序应至少有一个测试点不通过。
solutions-add = 添加程序…
solutions-add-folder = 添加文件夹…
solutions-clear = 清空列表
solutions-run = 全部运行
solutions-not-run = 还没有在这些测试点上运行过。
solutions-passed = { $tests } 个测试点中通过了 { $passed } 个
solutions-points = { $tally }，得 { $points } 分（满分 100）
solutions-failed = { $verdict }：测试点 { $tests }（共 { $count } 个）
