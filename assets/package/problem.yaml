name: @TITLE@
uuid: @UUID@
author: @AUTHOR@
source: "After POJ 3083, Children of the Candy Corn"
license: permission
