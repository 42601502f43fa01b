## Test data

coverage-caught = { $mistake }：迷宫 { $maze } 能卡掉
coverage-partly-caught = { $mistake }：迷宫 { $maze } 能卡掉，但卡不掉它的所有写法
coverage-exact-duplicate = 迷宫 { $maze } 与迷宫 { $original } 完全相同
coverage-turned-duplicate = 迷宫 { $maze } 是迷宫 { $original } 的旋转或镜像
filler-leaves-squares = 给下一组留下残留数据
filler-covers = 补充：{ $shapes }
filler-catches = 卡掉：{ $mistakes }
lack-sides = S 在{ $start }、E 在{ $exit }
lack-round-a-corner = S 和 E 只隔一个拐角
lack-open-room = 大的空房间
lack-long-route = { $route }不少于 { $least } 格
lack-small-after-large = 大迷宫后面紧跟小迷宫
export-maze-breaks-rule = 迷宫 { $maze } 违反了规则 { $rule }。{ $fault }
export-named-maze-breaks-rule = 迷宫 { $maze }（“{ $name }”）违反了规则 { $rule }。{ $fault }
