//! A result, as a line of the table or of JSON.

use serde_json::json;

#[derive(Clone, Copy)]
pub enum Target {
    None,
    AtLeast(f64),
    AtMost(f64),
}

pub struct Row {
    pub workload: &'static str,
    /// Another library, or in a row on growth, the case of our own that is the yardstick.
    pub peer: &'static str,
    pub ours: f64,
    pub theirs: f64,
    pub unit: &'static str,
    pub ratio: f64,
    pub target: Target,
}

pub const PEER_HEADING: [&str; 2] = ["Beside other libraries; ratio = peer's time / ours", "peer"];
pub const GROWTH_HEADING: [&str; 2] = ["How cost grows; ratio = ours / the yardstick", "yardstick"];

pub fn print_heading([title, peer]: [&str; 2]) {
    println!("\n{title}\n{:<20} {peer:<18} {:>15} {:>15} {:>7}  target", "workload", "ours", peer, "ratio");
}

impl Row {
    pub fn is_short(&self) -> bool {
        match self.target {
            Target::None => false,
            Target::AtLeast(least) => self.ratio < least,
            Target::AtMost(most) => self.ratio > most,
        }
    }

    pub fn line(&self) -> String {
        let Self { workload, peer, ours, theirs, unit, ratio, .. } = self;
        let verdict = if self.is_short() { "SHORT" } else { "met" };
        let target = match self.target {
            Target::None => String::new(),
            Target::AtLeast(least) => format!("  >= {least:<5} {verdict}"),
            Target::AtMost(most) => format!("  <= {most:<5} {verdict}"),
        };
        format!(
            "{workload:<20} {peer:<18} {ours:>9.1} {unit:<5} {theirs:>9.1} {unit:<5} {ratio:>7.2}{target}"
        )
    }

    pub fn json(&self) -> String {
        let round = |number: f64| (number * 1e3).round() / 1e3;
        let mut line = json!({
            "workload": self.workload, "peer": self.peer, "ratio": round(self.ratio),
            "ours": round(self.ours), "theirs": round(self.theirs), "unit": self.unit,
        });
        match self.target {
            Target::None => {}
            Target::AtLeast(least) => line["at_least"] = least.into(),
            Target::AtMost(most) => line["at_most"] = most.into(),
        }
        line.to_string()
    }
}
