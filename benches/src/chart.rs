//! The rows beside other libraries, as an SVG bar chart.

use crate::report::Row;

const WIDTH: f64 = 860.0;
const BAR_LEFT: f64 = 250.0;
const BAR_ROOM: f64 = 430.0;
const BAR_PITCH: f64 = 17.0;
const GROUP_GAP: f64 = 14.0;

fn colour(name: &str) -> &'static str {
    if name == "aimcast" { "#e8590c" } else { "#a5b1c2" }
}

/// A group of bars for each workload, to the scale of its slowest.
pub fn svg(rows: &[Row]) -> String {
    let (mut body, mut y) = (String::new(), 58.0);
    for group in rows.chunk_by(|a, b| a.workload == b.workload) {
        let ours = group[0].ours;
        let mut bars: Vec<_> = group.iter().map(|row| (row.peer, row.theirs)).collect();
        bars.sort_by(|a, b| a.1.total_cmp(&b.1));
        bars.insert(0, ("aimcast", ours));
        let slowest = bars.iter().map(|bar| bar.1).fold(0.0, f64::max);
        body += &format!("<text x='16' y='{}' font-weight='600'>{}</text>\n", y + 11.0, group[0].workload);
        for (name, nanos) in bars {
            let (length, baseline) = (BAR_ROOM * nanos / slowest, y + 11.0);
            let digits = usize::from(nanos < 100.0);
            let ratio =
                if name == "aimcast" { String::new() } else { format!(" ({:.2} × ours)", nanos / ours) };
            body += &format!(
                "<text x='{}' y='{baseline}' text-anchor='end'>{name}</text>\
                 <rect x='{BAR_LEFT}' y='{y}' width='{length:.1}' height='13' rx='2' fill='{}'/>\
                 <text x='{:.1}' y='{baseline}'>{nanos:.digits$} ns{ratio}</text>\n",
                BAR_LEFT - 8.0,
                colour(name),
                BAR_LEFT + length + 6.0,
            );
            y += BAR_PITCH;
        }
        y += GROUP_GAP;
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{y}' viewBox='0 0 {WIDTH} {y}' \
         font-family='system-ui, sans-serif' font-size='12' fill='#212529'>\n\
         <rect width='100%' height='100%' rx='6' fill='#fff'/>\n\
         <text x='16' y='26' font-size='15' font-weight='600'>CPU time on one core: shorter is better</text>\n\
         <text x='16' y='43' fill='#6c757d'>For each ray, pixel, lock, moved entity or triangle. \
         Each workload has its own scale.</text>\n{body}</svg>\n"
    )
}
