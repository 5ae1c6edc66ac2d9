//! Time and memory limits, and their written form.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time for one call.
    pub time: Duration,
    /// Whether slower languages get a multiple of `time`.
    pub scale_time: bool,
    /// Resident bytes above the idle runtime.
    pub memory: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Limits { time: Duration::from_secs(2), scale_time: true, memory: 256 << 20 }
    }
}

/// Splits `1.5 s` into a positive number and a lower-case unit.
fn quantity(text: &str) -> Option<(f64, String)> {
    let text = text.trim();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let number = number.trim().parse().ok().filter(|n: &f64| *n > 0.0)?;
    Some((number, unit.to_lowercase()))
}

/// Reads `200ms`, `2s` or `1.5m`. A bare number is seconds.
pub fn parse_duration(text: &str) -> Result<Duration, String> {
    const DAY: f64 = 86_400.0;
    let seconds = quantity(text).and_then(|(number, unit)| match unit.as_str() {
        "ms" => Some(number / 1e3),
        "" | "s" | "sec" | "second" | "seconds" => Some(number),
        "m" | "min" => Some(number * 60.0),
        "h" => Some(number * 3600.0),
        _ => None,
    });
    let seconds = seconds.filter(|seconds| *seconds <= DAY);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("`{text}` is not a time such as 200ms or 2s (up to 24h)"))
}

/// Reads `64MiB` or `1GB`. As on the assessment sites, MB means MiB, and so does a bare number.
pub fn parse_bytes(text: &str) -> Result<u64, String> {
    let mebibytes = quantity(text).and_then(|(number, unit)| match unit.as_str() {
        "k" | "kb" | "kib" => Some(number / 1024.0),
        "" | "m" | "mb" | "mib" => Some(number),
        "g" | "gb" | "gib" => Some(number * 1024.0),
        _ => None,
    });
    let mebibytes = mebibytes.filter(|n| (1.0..=1_048_576.0).contains(n));
    mebibytes
        .map(|n| (n * 1_048_576.0) as u64)
        .ok_or_else(|| format!("`{text}` is not a size such as 64MiB (1MiB to 1024GiB)"))
}

pub fn format_duration(time: Duration) -> String {
    let (number, unit) = match time.as_secs_f64() {
        s if s >= 1.0 => (s, "s"),
        s if s >= 1e-3 => (s * 1e3, "ms"),
        s => (s * 1e6, "µs"),
    };
    rounded(number, unit)
}

pub fn format_bytes(bytes: u64) -> String {
    match bytes {
        0..0x10_0000 => rounded(bytes as f64 / 1024.0, "KiB"),
        _ => rounded(bytes as f64 / 1_048_576.0, "MiB"),
    }
}

fn rounded(number: f64, unit: &str) -> String {
    let digits = format!("{number:.*}", usize::from(number < 100.0));
    format!("{} {unit}", digits.strip_suffix(".0").unwrap_or(&digits))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_it_writes() {
        assert_eq!(format_duration(parse_duration("200 ms").unwrap()), "200 ms");
        assert_eq!(format_duration(parse_duration("1.5").unwrap()), "1.5 s");
        assert_eq!(format_bytes(parse_bytes("64MB").unwrap()), "64 MiB");
    }

    #[test]
    fn refuses_nonsense() {
        for text in ["", "0", "-1s", "fast", "1e999s", "2 parsecs", "99999999999999999999"] {
            assert!(parse_duration(text).is_err() && parse_bytes(text).is_err(), "{text}");
        }
    }
}
