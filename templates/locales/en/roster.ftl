roster-title = Class List
roster-read = { $count ->
    [one] One name was read from { $file }.
   *[other] { $count } names were read from { $file }.
}
roster-columns = { $count ->
    [one] Each comes from column { $columns }.
   *[other] Each is joined from columns { $columns }.
}
roster-header = The header is line { $line }.
roster-no-header = There is no header.
roster-line = Line
roster-name = Name
roster-level = Level
roster-language = Language
roster-large-print = Large print
roster-yes = yes
roster-no = no
roster-left-out = Left out
roster-why = Why
roster-text = Text
roster-all-read = No row was left out.

left-out-title = a title
left-out-above-header = above the header
left-out-repeated-header = the header again
left-out-hidden = a hidden row
left-out-no-name = no name
left-out-error = a spreadsheet’s error
left-out-number = a number or a date
left-out-summary = a total or an average
left-out-test-pupil = a test account
left-out-staff = an adult, by the column of roles
left-out-remark = a title or a footer
left-out-second-table = another table
left-out-unwanted = left out on request
