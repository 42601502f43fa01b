## Setting homework

rows-not-a-table = 这既不是 CSV 文件，也不是能读取的工作簿；请另存为 .xlsx 或 CSV，不要设密码
rows-web-page = 这个文件实际上是网页或 XML；请用表格软件打开，另存为 .xlsx
rows-too-many = 单元格超过了 { $most } 个
roster-row = 第 { $row } 行
roster-row-of-sheet = 工作表“{ $sheet }”第 { $row } 行
roster-empty = 里面没有学生
roster-repeated-id = 学号 { $id } 与{ $first }重复
roster-repeated-name = “{ $name }”与{ $first }重名；请加一列学号来区分
roster-rounded-id = 学号被表格软件改成了 { $id }；请使用原始名单，或者保存为 .xlsx 的名单
read-assignment = 这是全班的作业文件，每个学生的迷宫各不相同；请用它批改全班作业，或者从旁边的“students”文件夹打开某个学生的迷宫
