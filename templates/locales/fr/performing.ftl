month-1 = janvier
month-2 = février
month-3 = mars
month-4 = avril
month-5 = mai
month-6 = juin
month-7 = juillet
month-8 = août
month-9 = septembre
month-10 = octobre
month-11 = novembre
month-12 = décembre

card-question-day = Ton jour est-il ici ?
card-question-month = Ton mois est-il ici ?
birthday-heading = Devine un anniversaire
birthday-think = Demande à quelqu’un de penser à son anniversaire.
birthday-day = { $place ->
    [last] Cartes { $first } à { $last } : additionne le dernier nombre de celles où figure le jour.
   *[first] Cartes { $first } à { $last } : additionne le premier nombre de celles où figure le
        jour.
}
birthday-month = { $place ->
    [last] Fais de même pour le mois, cartes { $first } à { $last }. Leur dernier mois vaut :
   *[first] Fais de même pour le mois, cartes { $first } à { $last }. Leur premier mois vaut :
}
birthday-day-is = Jour :
birthday-month-is = Mois :
why-months = Les cartes des mois font de même, avec les clés { $keys } : janvier vaut 1 et décembre
    12.
answers-days = Tous les jours
answers-months = Tous les mois

leaflet-title = { $title } : le secret
leaflet-effect = { $subject ->
    [birthday] Une personne pense à son anniversaire et trie { $count } cartes selon qu’il y figure
        ou non. Sans voir une seule face, tu annonces la date.
    [item] Une personne fait un choix secret et trie { $count } cartes selon qu’il y figure ou non.
        Sans voir une seule face, tu annonces son choix.
   *[number] Une personne pense à un nombre et trie { $count } cartes selon qu’il y figure ou non.
        Sans voir une seule face, tu annonces le nombre.
}
leaflet-secret = Les marques
leaflet-marks = Chaque carte porte une rosace aux coins de son dos, et une petite au pied de sa
    face. Un pétale est creux. Compte dans le sens des aiguilles d’une montre depuis celui du haut :
    si le premier est creux, c’est la carte 1 ; si c’est le deuxième, la carte 2. Sur un dos, lis un
    des coins les plus éloignés de toi ; la carte peut être dans un sens ou dans l’autre. Ici, le
    nombre sous chaque rosace est ce qu’ajoute la carte.
leaflet-letters = Les lettres repèrent un mensonge et ne sont pas sur les cartes : apprends-les, ou
    garde ce livret à l’abri des regards.
leaflet-two-sums = Les { $days } premières sont pour le jour, les autres pour le mois.
leaflet-method = La méthode
leaflet-ask = Donne les cartes et laisse-les mélanger. La personne garde celles où figure son choix
    et les pose face cachée, côte à côte : ce sont les cartes « oui ».
leaflet-ask-ternary = Donne les cartes et laisse-les mélanger. La personne pose face cachée, sur
    deux rangs, celles où figure son choix : un rang où il est entouré, un où il ne l’est pas. Ce
    sont les cartes « oui ».
leaflet-ask-lie = Donne les cartes et laisse-les mélanger. La personne pose face cachée, côte à
    côte, celles où figure son choix : ce sont les cartes « oui ». Elle peut tricher sur une carte.
leaflet-mend = Corrige cette réponse. Si tout est pair, il n’y a pas de mensonge.
leaflet-add = { $subject ->
    [birthday] Lis les marques des cartes « oui ». Additionne celles du jour, puis celles du mois :
        c’est la date.
    [item] Lis les marques des cartes « oui » et additionne leurs valeurs. La liste des sommes donne
        son choix.
   *[number] Lis les marques des cartes « oui » et additionne leurs valeurs. C’est son nombre.
}
leaflet-patter = Le boniment
leaflet-opening = Pour commencer : « Une pensée reste faible tant qu’on ne la répète pas. Chaque
    fois que tu verras la tienne sur une carte, elle parlera un peu plus fort. »
leaflet-sorting = Pendant le tri : « Prends ton temps, regarde bien chaque ligne. Je me retourne.
    Pose les cartes face cachée, que je ne puisse rien voir. »
leaflet-ending = En lisant les marques : « Maintenant, couvre-les de tes mains et regarde-moi.
    Redis-le dans ta tête, une dernière fois. Le voilà ! »
leaflet-advice = Fais la somme avant que les cartes soient couvertes, puis ne les regarde plus.
    Attends un peu avant de parler, et ne refais pas le tour devant le même public.
leaflet-sums = Les sommes
