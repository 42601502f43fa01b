## The command line

cli-note = 提示：
cli-warning = 警告：
cli-error = 错误：
cli-labelled = { $label }{ $text }
cli-item = {"  "}{ $text }
cli-heading = { $title }：
cli-indented = { "    " }{ $line }
cli-declared = 声明于 { $quote }
cli-fix = 改法：{ $edit }
cli-fix-on-request = 加上 --show-fix 可以查看改法。
heading-suspects = 可疑的代码行
fix-remove = 改法：删除这一行
watch-waiting = 正在等待下一次保存，按 Ctrl+C 结束
watch-again = 程序已修改，重新对拍
watch-no-file = 命令中没有提到任何文件，--watch 没有可监视的内容
cli-unknown-language = 请写 en 或 zh
cli-cannot-print = 无法输出结果：{ $cause }
cli-no-such-file-or-command = { $file }：没有这个文件或命令；请查看 `cornmaze --help`
cli-file-before-command = 请先写命令，再写文件；请查看 `cornmaze --help`
cli-no-window = 这个 cornmaze 编译时没有包含图形界面；`cornmaze --help` 会列出所有命令
cli-two-standard-inputs = 只能有一个文件来自标准输入
cli-output-in-use = 写入 { $file } 会覆盖正在使用的文件；请换一个名字
cli-unknown-ending = { $file }：文件名必须以 .ron、.txt、.in、.png、.svg、.pdf 或 .gif 结尾
cli-would-lose-part = { $file } 中有些内容无法写回；请给输出文件换一个名字
cli-breach = 迷宫 { $maze }：{ $fault }（规则 { $rule }）
cli-breach-at = 迷宫 { $maze }，{ $place }：{ $fault }（规则 { $rule }）
cli-seed = 随机种子 { $seed }
cli-write-a-size = 请写出宽和高，例如 21x15
cli-write-counts = 请依次写出左手、右手和最短路的格数，例如 37,5,5
cli-write-seconds = 请写一个 0 到 1000000 之间的秒数，例如 2.5
cli-write-a-number = 请写一个 { $least } 到 { $most } 之间的整数
cli-zero-time-limit = --time-limit 必须大于 0
cli-no-signal-handler = 无法监听 Ctrl+C：{ $cause }
check-fits-alone = { $mark }（单看这一题，可能是：{ $mistakes }）
check-nothing-fits-all = 没有一种已知的常见错误能解释所有答案。
convert-routes-need-picture = --routes 只能用于图片：请给 -o 一个以 .png、.svg、.pdf 或 .gif 结尾的文件名
convert-nothing-written = 未写入文件；请加上 --force，或保存为 .ron（可保存不合规的迷宫）
convert-no-place = OJ 输入格式无法保存{ $losses }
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
design-missed = 未达到目标；最接近的答案是 { $counts }
design-which-maze = 文件中有 { $mazes } 个迷宫，请用 --maze 选择一个
design-changes = 改动了 { $squares } 格
design-left-alone = { $file } 保持不变
convert-play-needs-gif = --play 要求输出文件以 .gif 结尾
convert-width-needs-picture = --width 要求输出文件以 .png、.svg 或 .gif 结尾
export-only-zip = { $file }：压缩包只支持 .zip
export-needs-a-name = 数据包不能写到标准输出；请给 -o 一个文件夹或 .zip 文件的名字
export-refused = { $file }：{ $cause }没有写入任何文件。
export-first-miss = 前 { $mazes } 个迷宫卡不掉以下错误：{ $mistakes }。`cornmaze coverage` 会检查全部迷宫
export-misses = 这些迷宫卡不掉以下错误：{ $mistakes }。可用 `cornmaze coverage --fill` 补强
generate-repeats = 这个尺寸下只找到 { $different } 个不同的迷宫，其余的有重复
grade-may-be-work = { $file } 可能是学生的作业；请给输出文件换一个名字
grade-not-graded = { $student } 未能评测：{ $cause }
validate-sound = 共 { $mazes } 个迷宫，全部符合规则
validate-not-judge-text = 这不是 OJ 输入格式；可以用 `cornmaze convert` 转换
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
coverage-total = 这些迷宫能卡掉 { $all } 种错误中的 { $caught } 种{ $partly ->
        [0] {""}
       *[other] ，其中 { $partly } 种只能卡掉部分写法
    }。{ $lacks ->
        [0] {""}
       *[other] 还缺少 { $lacks } 类迷宫。
    }
coverage-next-validate = 下一步，修复违规的迷宫：cornmaze validate { $file }
coverage-next-export = 已无缺漏。下一步，导出数据包：cornmaze export { $file } --format hydro -o cornmaze.zip
coverage-next-fill = 下一步，补齐缺漏：cornmaze coverage { $file } --fill -o stronger.ron
