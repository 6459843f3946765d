roster-title = Liste de la classe
roster-read = { $count ->
    [one] Un nom a été lu dans { $file }.
   *[other] { $count } noms ont été lus dans { $file }.
}
roster-columns = { $count ->
    [one] Chacun vient de la colonne { $columns }.
   *[other] Chacun réunit les colonnes { $columns }.
}
roster-header = L’en-tête est à la ligne { $line }.
roster-no-header = Il n’y a pas d’en-tête.
roster-line = Ligne
roster-name = Nom
roster-level = Niveau
roster-language = Langue
roster-large-print = Gros caractères
roster-yes = oui
roster-no = non
roster-left-out = Lignes écartées
roster-why = Motif
roster-text = Texte
roster-all-read = Aucune ligne n’a été écartée.

left-out-title = un titre
left-out-above-header = au-dessus de l’en-tête
left-out-repeated-header = l’en-tête répété
left-out-hidden = une ligne masquée
left-out-no-name = pas de nom
left-out-error = une erreur du tableur
left-out-number = un nombre ou une date
left-out-summary = un total ou une moyenne
left-out-test-pupil = un compte de test
left-out-staff = un adulte, d’après la colonne des rôles
left-out-remark = un titre ou un pied de page
left-out-second-table = un autre tableau
left-out-unwanted = écartée sur demande
