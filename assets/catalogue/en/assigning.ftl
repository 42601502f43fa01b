## Setting homework

rows-not-a-table = this is neither a CSV file nor a workbook that can be read; save it as .xlsx or CSV, without a password
rows-web-page = this is a web page or XML, whatever its name says; open it in a spreadsheet and save it as .xlsx
rows-too-many = it has more than { $most } cells
roster-row = row { $row }
roster-row-of-sheet = row { $row } of { $sheet }
roster-empty = it lists no students
roster-repeated-id = the student number { $id } is also in { $first }
roster-repeated-name = { $name } is also in { $first }; add a column of student numbers to tell them apart
roster-rounded-id = a spreadsheet has rounded the student number to { $id }; use the original list, or one saved as .xlsx
read-assignment = this is a class's assignment, with different mazes for each student; grade the class against it, or open one student's mazes from the "students" folder beside it
