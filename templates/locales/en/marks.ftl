## The mark book.

book-refusal = Type a mark from 0 to the most for this part, which stands above. Leave an absent
    pupil’s row empty.

## The teacher's report.

marks-title = { $title }: marks
marks-attendance = Marked: { $present }. Absent: { $absent }.
marks-overall = Together, those who were there earned { $percent }% of the marks.
marks-percent = { $percent }%
marks-teach-next = What to go over next
marks-lost-by = { $weak } of { $pupils } lost marks here.
marks-none-lost = Nobody lost a mark. The class is ready for something harder.
marks-of-pupils = { $weak } of { $pupils }
marks-by-kind = By kind of question
marks-by-level = By level
marks-by-pupil = By pupil
marks-chart = The share of the marks that the class earned, for each kind of question.
marks-own-questions = The teacher’s own questions
marks-absent = absent
marks-blank = Not marked, and counted as 0: { $parts }
column-name = Name
column-level = Level
column-share = Share
column-pupils = Pupils
column-lost-marks = Pupils who lost marks
column-weakest = Weakest kind
column-work-on = To work on

## A pupil's slip.

slips-title = { $title }: slips
slips-foot = Print on one side only, and cut along the dashed lines.
slip-well = What went well:
slip-all = Everything. You earned every mark!
slip-begun = You earned some marks for:
slip-nothing-yet = This was a hard one for you. The examples below will help you to start.
slip-work-on = To work on:
slip-example = Worked example: { $title }
