//! Text in capitals of one width, drawn with a pen.

use glam::{DVec2, dvec2};

use super::{Canvas, Pen};

/// The grid that letters are drawn on is 4 wide and this high.
const HEIGHT: f64 = 8.0;
const ADVANCE: f64 = 6.4;

/// A letter's strokes, apart by spaces. Each is a run of points, and each point two digits: right, then down.
fn strokes(letter: char) -> &'static str {
    match letter.to_ascii_uppercase() {
        ' ' => "",
        'A' => "080110304148 0545",
        'B' => "083847453404 080030414334",
        'C' => "4130100107183847",
        'D' => "00082846422000",
        'E' => "40000848 0434",
        'F' => "400008 0434",
        'G' => "41301001071838474424",
        'H' => "0008 4048 0444",
        'I' => "1030 2028 1838",
        'J' => "4047381807",
        'K' => "0008 401448 0414",
        'L' => "000848",
        'M' => "0800244048",
        'N' => "08004840",
        'O' => "100107183847413010",
        'P' => "08003041433404",
        'Q' => "100107183847413010 2649",
        'R' => "08003041433404 2448",
        'S' => "413010010314344547381807",
        'T' => "0040 2028",
        'U' => "000718384740",
        'V' => "002840",
        'W' => "0008244840",
        'X' => "0048 4008",
        'Y' => "002440 2428",
        'Z' => "00400848",
        '0' => "100107183847413010 2424",
        '1' => "022028 0848",
        '2' => "0110304143070848",
        '3' => "01103041433424 344547381807",
        '4' => "38300646",
        '5' => "400003334447381807",
        '6' => "30200207183847453404",
        '7' => "004018",
        '8' => "14030110304143341405071838474534",
        '9' => "18284641301001031444",
        '.' => "2828",
        ',' => "2719",
        ':' => "2323 2727",
        '-' => "1434",
        '+' => "0444 2226",
        '=' => "0343 0545",
        '_' => "0848",
        '/' => "4008",
        '(' => "30121638",
        ')' => "10323618",
        '[' => "30101838",
        ']' => "10303818",
        '<' => "410447",
        '>' => "014407",
        '%' => "4008 0101 4747",
        '!' => "2025 2828",
        '\'' => "2022",
        '°' => "1030321210",
        _ => "01103041432425 2828",
    }
}

/// The width of `text` in letters `height` pixels high.
pub fn text_width(text: &str, height: f64) -> f64 {
    (text.chars().count() as f64 * ADVANCE - (ADVANCE - 4.0)).max(0.0) * height / HEIGHT
}

impl Canvas {
    /// Writes one line from its top left corner, in letters `height` pixels high.
    pub fn text(&mut self, corner: DVec2, text: &str, height: f64, pen: Pen) {
        for (index, letter) in text.chars().enumerate() {
            let place = |digits: &[u8]| {
                let point = dvec2(f64::from(digits[0] - b'0'), f64::from(digits[1] - b'0'));
                corner + (point + DVec2::X * ADVANCE * index as f64) * height / HEIGHT
            };
            let pairs = strokes(letter).split(' ').flat_map(|stroke| stroke.as_bytes().windows(4).step_by(2));
            let segments: Vec<_> = pairs.map(|pair| [place(&pair[..2]), place(&pair[2..])]).collect();
            self.lines(&segments, pen);
        }
    }

    /// Writes one line on a dark panel around `center`, moved as needed to stay on the canvas.
    pub fn label(&mut self, center: DVec2, text: &str, height: f64, pen: Pen) {
        let half = dvec2(text_width(text, height), height) / 2.0;
        let center = center.min(self.size() - half - height).max(half + height);
        self.panel(center - half, center + half, Pen::backing(height * 1.1));
        self.text(center - half, text, height, pen);
    }
}
