//! What a column's heading means, from the words that it contains.
//!
//! The words are English, French, Spanish and German, and for the name itself also those of some
//! other languages in which registers are kept.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::input::text::folded;

/// A longer cell is a sentence.
const LONGEST_HEADING: usize = 80;
/// A shorter word is not looked for at either end of a compound, or "Nomy" would be "nom y".
const SHORTEST_STEM: usize = 3;
/// As `folded` writes them, but without spaces and with "ss" for "ß". Their words mean nothing apart.
const LARGE_PRINT: &str = "largeprint largerprint enlargedprint bigprint largetype largetext \
    largefont groscaractere grandscaractere grandcaractere caracteresagrandis grandepolice \
    letragrande letrasgrandes letraampliada macrotipo grossdruck grosseschrift grossschrift";

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Name(NameHeading),
    /// The "van der" that some registers keep apart from a surname.
    Particle,
    Level,
    Language,
    LargePrint,
    Item,
    Picture,
    /// Anything else that is known to be no pupil's name: a parent's, a class, an ID.
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub struct NameHeading {
    pub part: NamePart,
    pub version: NameVersion,
    /// It says that the name is the pupil's.
    pub is_pupils: bool,
    /// It is one of two surnames, which belong together.
    pub is_numbered: bool,
    /// It has a word that is not known, and that may make it the name of something else.
    pub is_qualified: bool,
    /// It is a word that may be a name itself, such as "Child" or "Last".
    pub is_doubtful: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NamePart {
    Whole,
    /// The whole name when alone, and the other half beside a first or last name.
    Unstated,
    First,
    Last,
}

/// Of columns for the same part, the first in this order is read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameVersion {
    Plain,
    Preferred,
    Legal,
}

#[derive(Clone, Copy, PartialEq)]
enum Term {
    Name,
    FirstName,
    LastName,
    WholeName,
    /// These three make a name beside them a first, last or whole one.
    First,
    Last,
    Whole,
    Pupil,
    Preferred,
    Legal,
    FirstOfTwo,
    SecondOfTwo,
    Initial,
    Particle,
    Level,
    Language,
    Item,
    Picture,
    Other,
    Filler,
}

/// As `folded` writes them, and without a plural s. A word may be in several lists.
const TERMS: [(Term, &str); 20] = [
    (
        Term::Name,
        "name namen nom nombre naam nome navn namn nama adı 名前 이름 الاسم اسم שם ชอ",
    ),
    (
        Term::FirstName,
        "forename prenom vorname vornamen rufname voornaam roepnaam imie имя 名 fname",
    ),
    (
        Term::LastName,
        "surname apellido nachname familienname zuname achternaam cognome sobrenome nazwisko \
         фамилия 姓 성 lname langname soyadı นามสกล",
    ),
    (Term::WholeName, "фио 氏名 姓名 성명"),
    (Term::First, "first given christian pila vor פרטי"),
    (Term::Last, "last family famille long usage naissance משפחה"),
    (
        Term::Whole,
        "full whole display complet completo vollstandiger",
    ),
    (
        Term::Pupil,
        "student pupil child children learner person guest participant candidate eleve etudiant \
         enfant alumno alumna alumnoa estudiante schuler schueler schulerin schulerinnen kind kinde \
         daughter aluno aluna alunno leerling siswa ogrenci ученика الطالب الطالبة 児童 生徒 学生 \
         學生 학생",
    ),
    (
        Term::Preferred,
        "preferred chosen known goes nick usage usuel prefere preferido bevorzugter",
    ),
    (
        Term::Legal,
        "legal official officiel oficial amtlicher naissance",
    ),
    (Term::FirstOfTwo, "1 1er first primer paterno"),
    (Term::SecondOfTwo, "2 2o second segundo materno"),
    (Term::Initial, "initial initiale inicial"),
    (
        Term::Particle,
        "tussenvoegsel voorvoegsel namenszusatz particule",
    ),
    (Term::Level, "level niveau nivel stufe"),
    (Term::Language, "lang language langue idioma lengua sprache"),
    (
        Term::Item,
        "item word label text spelling mot element objet palabra elemento objeto wort worter \
         begriff",
    ),
    (
        Term::Picture,
        "picture image photo file imagen foto bild bilder datei fichier archivo",
    ),
    (
        Term::Other,
        "parent guardian contact mother father carer emergency teacher tutor staff responsable \
         representant mere pere professeur enseignant padre madre profesor eltern mutter vater \
         lehrer lehrkraft erziehungsberechtigte erziehungsberechtigter sibling relationship \
         class classe clase klasse course curso cours kurs group groupe grupo gruppe section form \
         school ecole colegio schule subject matiere asignatura fach room team year grade score \
         user login id code number numero nummer nr email mail phone address adresse \
         gender sex sexe sexo geschlecht date birth dob fecha datum middle zweiter \
         maiden former previous kurzname mae pai ouder veli ولي 保護者 家长 家長",
    ),
    (
        Term::Filler,
        "of the and as by de du des d l le la et del el y a e in und s what is your please enter \
         votre su ihres son or do da",
    ),
];

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        if cell.len() > LONGEST_HEADING {
            return None;
        }
        let words = HeadingWords::of(cell);
        if says_large_print(cell) && !words.says_name() {
            return Some(Self::LargePrint);
        }
        // Of initials, only the surname's is part of a name on a sheet.
        let is_of_surname = words.has(Term::Last) || words.has(Term::LastName);
        if words.has(Term::Other) || (words.has(Term::Initial) && !is_of_surname) {
            return Some(Self::Other);
        }
        if let Some(name) = words.name_heading() {
            return Some(Self::Name(name));
        }
        // "Reading level" and "Home language" are not ours.
        match words.terms[..] {
            _ if words.has_unknown => None,
            [Term::Particle] => Some(Self::Particle),
            [Term::Level] => Some(Self::Level),
            [Term::Language] => Some(Self::Language),
            [Term::Item] => Some(Self::Item),
            [Term::Picture] => Some(Self::Picture),
            _ => None,
        }
    }

    pub fn name(cell: &str) -> Option<NameHeading> {
        match Self::of(cell)? {
            Self::Name(name) => Some(name),
            _ => None,
        }
    }
}

/// Other words may stand beside it, as in "Needs large print (Y/N)".
fn says_large_print(cell: &str) -> bool {
    let letters = folded(cell).replace(' ', "").replace('ß', "ss");
    LARGE_PRINT.split(' ').any(|words| letters.contains(words))
}

struct HeadingWords {
    terms: Vec<Term>,
    has_unknown: bool,
}

impl HeadingWords {
    fn of(cell: &str) -> Self {
        let mut words = Self {
            terms: Vec::new(),
            has_unknown: false,
        };
        for word in folded(cell).split_whitespace() {
            match split_compound(word, true) {
                Some(terms) => words.terms.extend(terms),
                None => words.has_unknown = true,
            }
        }
        words.terms.retain(|&term| term != Term::Filler);
        words
    }

    fn has(&self, term: Term) -> bool {
        self.terms.contains(&term)
    }

    fn says_name(&self) -> bool {
        [Term::Name, Term::FirstName, Term::LastName, Term::WholeName]
            .iter()
            .any(|&term| self.has(term))
    }

    fn name_heading(&self) -> Option<NameHeading> {
        let says_name = self.says_name();
        let is_last = self.has(Term::LastName) || self.has(Term::Last);
        // In "first surname", the first word only counts the surnames.
        let is_first = self.has(Term::FirstName)
            || (self.has(Term::First) && (self.has(Term::Name) || !self.has(Term::LastName)));
        let is_pupils = self.has(Term::Pupil);
        let is_of_a_thing = [Term::Level, Term::Language, Term::Picture]
            .iter()
            .any(|&term| self.has(term));
        let is_second_first_name = self.has(Term::SecondOfTwo) && !is_last;
        let is_short_form =
            !self.has_unknown && (is_first || is_last || is_pupils || self.has(Term::Preferred));
        if !(says_name || is_short_form) || is_of_a_thing || is_second_first_name {
            return None;
        }
        // "Nom et prénom", "Apellidos y nombre", "Last, First".
        let names_both =
            self.has(Term::Name) && (self.has(Term::FirstName) || self.has(Term::LastName));
        let is_whole = self.has(Term::Whole)
            || self.has(Term::WholeName)
            || names_both
            || (is_first && is_last);
        let part = if is_whole {
            NamePart::Whole
        } else if is_first {
            NamePart::First
        } else if is_last {
            NamePart::Last
        } else {
            NamePart::Unstated
        };
        let version = if self.has(Term::Preferred) {
            NameVersion::Preferred
        } else if self.has(Term::Legal) {
            NameVersion::Legal
        } else {
            NameVersion::Plain
        };
        Some(NameHeading {
            part,
            version,
            is_pupils,
            is_numbered: self.has(Term::FirstOfTwo) || self.has(Term::SecondOfTwo),
            is_qualified: self.has_unknown || self.has(Term::Item) || self.has(Term::Initial),
            is_doubtful: !says_name,
        })
    }
}

fn terms_of(word: &str) -> Vec<Term> {
    static BY_WORD: LazyLock<HashMap<&str, Vec<Term>>> = LazyLock::new(|| {
        let mut by_word: HashMap<_, Vec<_>> = HashMap::new();
        for (term, words) in TERMS {
            for word in words.split(' ') {
                by_word.entry(word).or_default().push(term);
            }
        }
        by_word
    });
    let terms = BY_WORD
        .get(word)
        .or_else(|| BY_WORD.get(word.strip_suffix('s')?));
    terms.cloned().unwrap_or_default()
}

/// The terms of a word, or of the known words that are run together in it, as in "studentname",
/// "Schülervorname" or "apellido2". The longest first part wins.
fn split_compound(word: &str, is_start: bool) -> Option<Vec<Term>> {
    let whole = terms_of(word);
    if !whole.is_empty() && (is_start || word.len() >= SHORTEST_STEM || word.parse::<u8>().is_ok())
    {
        return Some(whole);
    }
    let shortest = if is_start { SHORTEST_STEM } else { 1 };
    for (end, _) in word
        .char_indices()
        .rev()
        .filter(|&(end, _)| end >= shortest)
    {
        let mut terms = terms_of(&word[..end]);
        if !terms.is_empty()
            && let Some(rest) = split_compound(&word[end..], false)
        {
            terms.extend(rest);
            return Some(terms);
        }
    }
    None
}
