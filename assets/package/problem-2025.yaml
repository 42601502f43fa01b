problem_format_version: 2025-09
type: pass-fail
name:
  en: @TITLE@
uuid: @UUID@
credits:
  authors: [@AUTHOR@]
source: "After POJ 3083, Children of the Candy Corn"
license: permission
rights_owner: @AUTHOR@
limits:
  time_limit: @SECONDS@
