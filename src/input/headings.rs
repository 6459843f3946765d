//! What a column's heading means, in English, French, Spanish and German.

use super::text::folded;

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    FullName,
    /// The whole name when alone, and the other half beside a first or last name.
    Name,
    /// A word for the person, which may as well head their number.
    Person,
    FirstName,
    LastName,
    Level,
    Language,
    Item,
    Picture,
}

/// A cell of more bytes than this is not looked up: it is far longer than any known heading.
const LONGEST_HEADING: usize = 60;

/// Without spaces, accents or a plural s.
const WORDS: [(Heading, &str); 9] = [
    (
        Heading::FullName,
        "fullname studentname studentsname pupilname pupilsname childname childsname learnername \
         displayname nameofstudent nameofpupil guestname nomcomplet nomdeleleve nomeleve \
         nometprenom nomprenom prenometnom prenomnom nombrecompleto nombredelalumno \
         nombredelestudiante nombreyapellido apellidosynombre vollstandigername schulername \
         vorundnachname namedesschuler namevorname",
    ),
    (Heading::Name, "name namen nom nombre"),
    (
        Heading::Person,
        "student pupil child children learner person guest eleve etudiant enfant alumno alumna \
         alumnoa estudiante schuler schueler schulerin schulerinnen kind",
    ),
    (
        Heading::FirstName,
        "firstname first givenname forename christianname studentfirstname legalfirstname prenom \
         nombredepila vorname vornamen rufname",
    ),
    (
        Heading::LastName,
        "lastname last surname familyname studentlastname legallastname legalsurname nomdefamille \
         apellido apellido1 apellido2 primerapellido segundoapellido apellidopaterno \
         apellidomaterno nachname familienname zuname",
    ),
    (Heading::Level, "level niveau nivel stufe"),
    (
        Heading::Language,
        "lang language langue idioma lengua sprache",
    ),
    (
        Heading::Item,
        "item word label text spelling mot element objet palabra elemento objeto wort worter \
         begriff",
    ),
    (
        Heading::Picture,
        "picture image photo file imagen foto bild bilder datei fichier archivo",
    ),
];

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        if cell.len() > LONGEST_HEADING {
            return None;
        }
        let word = folded(cell).replace(' ', "");
        let singular = word.strip_suffix('s').unwrap_or(&word);
        WORDS
            .iter()
            .find(|(_, words)| {
                words
                    .split(' ')
                    .any(|known| known == word || known == singular)
            })
            .map(|(heading, _)| *heading)
    }
}
