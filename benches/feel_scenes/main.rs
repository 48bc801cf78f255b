//! Measures how lock-on, the camera and aim assist feel, by playing scripted scenes through the C functions with a
//! preset and no further tuning. The player is simulated. Nothing is timed, so every machine gives the same values.

mod camera;
mod choosing;
mod row;
mod scene;
mod seeing;
mod shooting;

use std::path::PathBuf;
use std::process::ExitCode;

use row::Row;

const GROUPS: [(&str, &[Row]); 4] = [
    ("Seeing", seeing::ROWS),
    ("Choosing", choosing::ROWS),
    ("The camera", camera::ROWS),
    ("Shooting", shooting::ROWS),
];

const USAGE: &str = "\
usage: benches/feel [--json] [--variants] [MEASURE...]
       benches/feel --plot FILE.png

Plays every row, or those whose names start with a MEASURE. Each value is the worst of the row's variants.
The exit status is 1 if a row misses its requirement.

  --json      print {\"measure\", \"value\"} for each row, one to a line
  --variants  also print the value of every variant, to standard error
  --plot      draw the camera's yaw, pitch and boom in each of its scenes, and play no row";

#[derive(Default)]
struct Options {
    json: bool,
    variants: bool,
    plot: Option<PathBuf>,
    measures: Vec<String>,
}

impl Options {
    fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Self, String> {
        let mut options = Self::default();
        while let Some(argument) = arguments.next() {
            let names_a_row = rows().any(|row| row.measure.starts_with(&argument));
            match argument.as_str() {
                "--json" => options.json = true,
                "--variants" => options.variants = true,
                "--plot" => options.plot = Some(arguments.next().ok_or("--plot needs a file")?.into()),
                _ if names_a_row => options.measures.push(argument),
                _ if argument.starts_with('-') => return Err(format!("there is no option {argument}")),
                _ => {
                    let known: Vec<_> = rows().map(|row| row.measure).collect();
                    return Err(format!("there is no measure {argument}; there are {}", known.join(", ")));
                }
            }
        }
        Ok(options)
    }

    fn picks(&self, row: &Row) -> bool {
        self.measures.is_empty() || self.measures.iter().any(|start| row.measure.starts_with(start))
    }
}

fn rows() -> impl Iterator<Item = &'static Row> {
    GROUPS.into_iter().flat_map(|(_, rows)| rows)
}

/// Plays and prints one row, and says whether it meets its requirement.
fn report(row: &Row, options: &Options) -> bool {
    let Row { measure, unit, required, play } = row;
    let values = play();
    if options.variants {
        eprintln!("{measure}: {values:.3?}");
    }
    let value = required.worst(&values);
    let is_met = required.is_met_by(value);
    if options.json {
        println!("{}", serde_json::json!({ "measure": measure, "value": value }));
    } else {
        let (required, verdict) = (required.to_string(), if is_met { "ok" } else { "FAILED" });
        println!("  {measure:<22}{value:>10.2} {unit:<8}{required:<16}{verdict}");
    }
    is_met
}

fn main() -> ExitCode {
    if std::env::args().any(|argument| argument == "--help" || argument == "-h") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    let options = match Options::parse(std::env::args().skip(1)) {
        Ok(options) => options,
        Err(message) => {
            eprintln!("feel: {message}\n\n{USAGE}");
            return ExitCode::from(2);
        }
    };
    if let Some(path) = &options.plot {
        let saved =
            camera::plot().save(path).inspect_err(|error| eprintln!("feel: {}: {error}", path.display()));
        return if saved.is_ok() { ExitCode::SUCCESS } else { ExitCode::from(2) };
    }
    let mut all_are_met = true;
    for (title, rows) in GROUPS {
        let rows: Vec<_> = rows.iter().filter(|row| options.picks(row)).collect();
        if !rows.is_empty() && !options.json {
            println!("{title:<24}{:>10} {:<8}required", "value", "");
        }
        for row in rows {
            all_are_met &= report(row, &options);
        }
    }
    if all_are_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
