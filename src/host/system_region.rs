//! Where this computer's user lives, which need not follow from the language of its menus.

/// A locale that has the user's region.
///
/// `LANG` comes last, since terminals on Windows and macOS set it from the display language.
pub fn regional_locale() -> Option<String> {
    variable("LC_ALL")
        .or_else(|| variable("LC_PAPER"))
        .or_else(system_setting)
        .or_else(|| variable("LANG"))
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// "Country or region" in the settings. Their "regional format" follows the display language.
#[cfg(windows)]
fn system_setting() -> Option<String> {
    let key = windows_registry::CURRENT_USER.open(r"Control Panel\International\Geo");
    Some(format!("und-{}", key.ok()?.get_string("Name").ok()?))
}

#[cfg(target_os = "macos")]
fn system_setting() -> Option<String> {
    let locale = objc2_core_foundation::CFLocale::current()?;
    Some(locale.identifier()?.to_string())
}

#[cfg(not(any(windows, target_os = "macos")))]
fn system_setting() -> Option<String> {
    None
}
