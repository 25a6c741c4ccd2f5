//! Writes a number with an SI or a binary prefix, or as a duration. The script does the same in the page's language,
//! and both are tested against `tests/cases/notation.txt`.

use super::generated::Notation;
use super::lettering::decimal;

const LARGE_PREFIXES: [&str; 11] = ["", "k", "M", "G", "T", "P", "E", "Z", "Y", "R", "Q"];
const SMALL_PREFIXES: [&str; 11] = ["", "m", "µ", "n", "p", "f", "a", "z", "y", "r", "q"];
const BINARY_PREFIXES: [&str; 9] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei", "Zi", "Yi"];
const TIME_UNITS: [(&str, f64); 4] = [("s", 1.0), ("min", 60.0), ("h", 3600.0), ("d", 86_400.0)];

fn rounded(size: f64, figures: i32) -> f64 {
    let whole_figures = (size.ln() / std::f64::consts::LN_10).floor().max(-9.0) as i32 + 1;
    let scale = 10_f64.powi((figures - whole_figures).clamp(0, 9));
    (size * scale).round() / scale
}

impl Notation {
    /// Every letter that a notation writes.
    pub(crate) const LETTERS: &str = " kMGTPEZYRQmµnpfazyrqKishd";

    /// Writes a value with three significant figures and its `unit`. A duration has units of its own.
    ///
    /// ```
    /// # use hudlet::Notation;
    /// assert_eq!(Notation::Binary.format(41e9, "B"), "38.2 GiB");
    /// assert_eq!(Notation::Duration.format(3900.0, ""), "1 h 5 min");
    /// ```
    pub fn format(self, value: f64, unit: &str) -> String {
        self.write(value, unit, 3)
    }

    pub(super) fn write(self, value: f64, unit: &str, figures: i32) -> String {
        let size = value.abs();
        let (number, prefix) = self.scaled(size, figures, !matches!(unit, "B" | "B/s" | "bit" | "bit/s"));
        let sign = if value < 0.0 && number > 0.0 { "-" } else { "" };
        let unit = if self == Self::Duration { "s" } else { unit };
        let space = if unit.is_empty() { "" } else { " " };
        match self {
            _ if !size.is_finite() => String::new(),
            Self::Duration if size >= 1.0 && rounded(size, figures) >= 60.0 => {
                [sign, &in_two_units(size)].concat()
            }
            _ => [sign, &decimal(number, 0.0), space, prefix, unit].concat(),
        }
    }

    fn scaled(self, size: f64, figures: i32, has_small_prefixes: bool) -> (f64, &'static str) {
        let (base, large): (f64, &[&str]) = match self {
            Self::Standard => return (rounded(size, figures), ""),
            Self::Binary => (1024.0, &BINARY_PREFIXES),
            _ => (1000.0, &LARGE_PREFIXES),
        };
        let (least, most) =
            (if has_small_prefixes && self != Self::Binary { -10 } else { 0 }, large.len() as i32 - 1);
        // 999.7 rounds to 1000, which is 1 of the next prefix.
        let number = |power: i32| rounded(size / base.powi(power), figures);
        let power = (least..most).find(|&power| number(power) < base).unwrap_or(most);
        match power {
            ..0 if size < 1e-30 => (0.0, ""),
            0 if size < 1e-3 => (0.0, ""),
            ..0 => (number(power), SMALL_PREFIXES[power.unsigned_abs() as usize]),
            _ => (number(power), large[power as usize]),
        }
    }

    /// About how many letters a tick's label has, if that doesn't depend on the range.
    pub(super) fn label_letters(self) -> Option<f32> {
        match self {
            Self::Standard => None,
            Self::Duration => Some(6.0),
            _ => Some(4.0),
        }
    }
}

fn in_two_units(seconds: f64) -> String {
    let steps = |index: usize| (seconds / TIME_UNITS[index].1).round();
    let index =
        (0..2).find(|&index| steps(index) * TIME_UNITS[index].1 < TIME_UNITS[index + 2].1).unwrap_or(2);
    let [(small, step), (large, length)] = [TIME_UNITS[index], TIME_UNITS[index + 1]];
    let whole = (steps(index) * step / length).floor();
    let rest = steps(index) - whole * length / step;
    let parts = [&decimal(whole, 0.0), " ", large, " ", &decimal(rest, 0.0), " ", small];
    parts[..if rest > 0.0 { 7 } else { 3 }].concat()
}

#[test]
fn notations_are_as_the_table_says() {
    for line in
        include_str!("../../../tests/cases/notation.txt").lines().filter(|line| !line.starts_with('#'))
    {
        let fields: Vec<&str> = line.split(" | ").collect();
        let notation = match fields[0] {
            "si" => Notation::Si,
            "binary" => Notation::Binary,
            _ => Notation::Duration,
        };
        assert_eq!(notation.format(fields[1].parse().unwrap(), "m"), fields[2]);
    }
}
