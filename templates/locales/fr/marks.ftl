## The mark book.

book-refusal = Saisissez un nombre de points entre 0 et le maximum indiqué plus haut. Laissez vide
    la ligne d’un élève absent.

## The teacher's report.

marks-title = { $title } : résultats
marks-attendance = Copies notées : { $present }. Absents : { $absent }.
marks-overall = Ensemble, les présents ont obtenu { $percent } % des points.
marks-percent = { $percent } %
marks-teach-next = À reprendre en priorité
marks-lost-by = { $weak ->
        [one] { $weak } élève sur { $pupils } y a perdu des points.
       *[other] { $weak } élèves sur { $pupils } y ont perdu des points.
    }
marks-none-lost = Personne n’a perdu de point. La classe est prête pour plus difficile.
marks-of-pupils = { $weak } sur { $pupils }
marks-by-kind = Par type de question
marks-by-level = Par niveau
marks-by-pupil = Par élève
marks-chart = La part des points obtenus par la classe, pour chaque type de question.
marks-own-questions = Les questions du professeur
marks-absent = abs.
marks-blank = Sans note, donc 0 : { $parts }
column-name = Nom
column-level = Niveau
column-share = Réussite
column-pupils = Élèves
column-lost-marks = Élèves ayant perdu des points
column-weakest = Type le moins réussi
column-work-on = À retravailler

## A pupil's slip.

slips-title = { $title } : bilans individuels
slips-foot = Imprimez au recto seul, et découpez le long des pointillés.
slip-well = Ce que tu as réussi :
slip-all = Tout. Tu as obtenu tous les points !
slip-begun = Une partie des questions suivantes :
slip-nothing-yet = Cette fois, c’était difficile. Les exemples ci-dessous t’aideront à démarrer.
slip-work-on = À retravailler :
slip-example = Exemple corrigé : { $title }
