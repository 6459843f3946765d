//! What Excel's files leave to the reader's computer: the separators in numbers, the usual dates,
//! and the language of months and days.

use ssfmt::Locale;

pub struct Conventions {
    /// Divided by spaces.
    regions: &'static str,
    pub short_date: &'static str,
    /// Before the decimals, and between the thousands.
    pub separators: (char, char),
    /// `None` where the names are not known here.
    pub date_words: Option<&'static DateWords>,
}

const POINT: (char, char) = ('.', ',');
const COMMA: (char, char) = (',', '.');
const SPACED: (char, char) = (',', ' ');

const SLASHED: &str = "dd/mm/yyyy";
const DOTTED: &str = "dd.mm.yyyy";
/// Nobody takes its day for the month.
const ISO: &str = "yyyy-mm-dd";

static NO_REGION: Conventions = Conventions::new("", ISO, POINT, Some(&ENGLISH));
static OTHER_REGION: Conventions = Conventions::new("", ISO, POINT, None);
static REGIONS: [Conventions; 16] = [
    Conventions::new("US PH", "m/d/yyyy", POINT, Some(&AMERICAN)),
    Conventions::new(
        "GB IE AU NZ IN PK SG MY HK MT NG KE GH JM",
        SLASHED,
        POINT,
        Some(&ENGLISH),
    ),
    Conventions::new("CA ZA", ISO, POINT, Some(&ENGLISH)),
    Conventions::new("FR BE LU MC SN CI", SLASHED, SPACED, Some(&FRENCH)),
    Conventions::new("DE AT", DOTTED, COMMA, Some(&GERMAN)),
    Conventions::new("CH LI", DOTTED, ('.', '’'), Some(&GERMAN)),
    Conventions::new("ES AR BO CL CO EC PY UY VE", SLASHED, COMMA, Some(&SPANISH)),
    Conventions::new("MX DO GT HN NI PE SV 419", SLASHED, POINT, Some(&SPANISH)),
    Conventions::new("BR GR ID IT VN", SLASHED, COMMA, None),
    Conventions::new("PT", SLASHED, SPACED, None),
    Conventions::new("DK NL", "dd-mm-yyyy", COMMA, None),
    Conventions::new("HR RO RS SI TR", DOTTED, COMMA, None),
    Conventions::new("BG CZ EE FI LV NO PL RU SK UA", DOTTED, SPACED, None),
    Conventions::new("HU LT SE", ISO, SPACED, None),
    Conventions::new("CN JP TW", "yyyy/m/d", POINT, None),
    Conventions::new("AE EG IL SA", SLASHED, POINT, None),
];

impl Conventions {
    const fn new(
        regions: &'static str,
        short_date: &'static str,
        separators: (char, char),
        date_words: Option<&'static DateWords>,
    ) -> Self {
        Self {
            regions,
            short_date,
            separators,
            date_words,
        }
    }

    /// What a bare `/` in a date stands for: a German workbook stores `14. März` as `d/ mmmm`.
    pub fn date_separator(&self, language: Option<&str>) -> &'static str {
        match language.and_then(DateWords::named) {
            Some(words) if *words == GERMAN => ".",
            _ if self.regions.is_empty() => "/",
            _ => ["/", ".", "-"]
                .into_iter()
                .find(|separator| self.short_date.contains(separator))
                .unwrap_or("/"),
        }
    }

    pub fn of(region: Option<&str>) -> &'static Self {
        let Some(region) = region else {
            return &NO_REGION;
        };
        let holds = |usual: &&Self| usual.regions.split(' ').any(|other| other == region);
        REGIONS.iter().find(holds).unwrap_or(&OTHER_REGION)
    }
}

/// Each list is divided by spaces, and the days begin with Sunday.
#[derive(PartialEq)]
pub struct DateWords {
    pub long_date: &'static str,
    months: &'static str,
    short_months: &'static str,
    days: &'static str,
    short_days: &'static str,
}

const ENGLISH: DateWords = DateWords {
    long_date: "d mmmm yyyy",
    months: "January February March April May June July August September October November December",
    short_months: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    days: "Sunday Monday Tuesday Wednesday Thursday Friday Saturday",
    short_days: "Sun Mon Tue Wed Thu Fri Sat",
};
const AMERICAN: DateWords = DateWords {
    long_date: "dddd, mmmm d, yyyy",
    ..ENGLISH
};
const FRENCH: DateWords = DateWords {
    long_date: "dddd d mmmm yyyy",
    months: "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    short_months: "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
    days: "dimanche lundi mardi mercredi jeudi vendredi samedi",
    short_days: "dim. lun. mar. mer. jeu. ven. sam.",
};
const GERMAN: DateWords = DateWords {
    long_date: "dddd, d. mmmm yyyy",
    months: "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    short_months: "Jan Feb Mrz Apr Mai Jun Jul Aug Sep Okt Nov Dez",
    days: "Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag",
    short_days: "So Mo Di Mi Do Fr Sa",
};
const SPANISH: DateWords = DateWords {
    long_date: "dddd, d \"de\" mmmm \"de\" yyyy",
    months: "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre \
             diciembre",
    short_months: "ene feb mar abr may jun jul ago sep oct nov dic",
    days: "domingo lunes martes miércoles jueves viernes sábado",
    short_days: "dom lun mar mié jue vie sáb",
};

impl DateWords {
    /// For the language that a format names: a tag such as `fr-FR`, or Windows' number in hex.
    pub fn named(language: &str) -> Option<&'static Self> {
        const PRIMARY_LANGUAGE: u32 = 0x3ff;
        let number = u32::from_str_radix(language, 16).ok();
        let tag = language.split('-').next().unwrap_or_default();
        match (tag, number.map(|number| number & PRIMARY_LANGUAGE)) {
            ("en", _) | (_, Some(0x09)) => Some(&ENGLISH),
            ("fr", _) | (_, Some(0x0c)) => Some(&FRENCH),
            ("de", _) | (_, Some(0x07)) => Some(&GERMAN),
            ("es", _) | (_, Some(0x0a)) => Some(&SPANISH),
            _ => None,
        }
    }

    pub fn locale(&self) -> Locale {
        Locale {
            month_names_full: split(self.months),
            month_names_short: split(self.short_months),
            day_names_full: split(self.days),
            day_names_short: split(self.short_days),
            ..Locale::default()
        }
    }
}

fn split<const N: usize>(words: &'static str) -> [&'static str; N] {
    let mut words = words.split(' ');
    std::array::from_fn(|_| words.next().unwrap_or_default())
}
