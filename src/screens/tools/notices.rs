//! Messages over the game: a passing line of news, and problems with files.

use glam::{Vec2, vec2};

use crate::camera::Rect;
use crate::problem::{Problem, Severity};
use crate::scene::art::{AMBER, CREAM, CRIMSON, INK, MIST};
use crate::scene::{Font, Paragraph, Pen, SCREEN};

const NEWS_STAYS: f32 = 1.5;
const WARNINGS_STAY: f32 = 6.0;

#[derive(Default)]
pub struct Notices {
    /// Each with the seconds that it has left.
    news: Option<(String, f32)>,
    warnings: Option<(Vec<Problem>, f32)>,
}

impl Notices {
    pub fn say(&mut self, news: String) {
        self.news = Some((news, NEWS_STAYS));
    }

    pub fn warn(&mut self, warnings: &[Problem]) {
        self.warnings = Some((warnings.to_vec(), WARNINGS_STAY));
    }

    pub fn pass(&mut self, seconds: f32) {
        let is_over = |left: &mut f32| {
            *left -= seconds;
            *left <= 0.0
        };
        self.news.take_if(|(_, left)| is_over(left));
        self.warnings.take_if(|(_, left)| is_over(left));
    }

    /// `standing` problems come first, and stay until they are mended.
    pub fn draw<'a>(&'a self, pen: &mut Pen, standing: impl Iterator<Item = &'a Problem>) {
        if let Some((news, _)) = &self.news {
            pen.centred_text(Font::Plain, news, vec2(SCREEN.x / 2.0, 26.0), CREAM);
        }
        let mut problems = standing.chain(self.warnings.iter().flat_map(|(warnings, _)| warnings));
        if let Some(first) = problems.next() {
            draw_problem(pen, first, problems.count());
        }
    }
}

/// Along the bottom of the screen, in letters small enough to leave the level playable.
fn draw_problem(screen: &mut Pen, problem: &Problem, others: usize) {
    const PADDING: f32 = 9.0;
    let mut pen = screen.fine();
    let all = pen.visible();
    // The designer knows which folder they are working in, and the line is short.
    let file = problem.file.file_name().unwrap_or_default().into();
    let message = Problem { file, ..problem.clone() }.to_string();
    let (cause, remedy) = message.rsplit_once('\n').unwrap_or((&message, ""));
    let more =
        if others > 0 { format!(" `fernfall check` lists {others} more.") } else { String::new() };
    let [cause, remedy] = [cause, &format!("{}{more}", remedy.trim())]
        .map(|text| Paragraph::new(text, all.size().x - 2.0 * PADDING, &|_| None).cut_to(3));

    let height = cause.size().y + remedy.size().y + 6.0 + 2.0 * PADDING;
    let mut pen = pen.fork().at(Vec2::Y * (all.max.y - height));
    pen.fork().faded(0.94).fill(Rect::new(Vec2::ZERO, vec2(all.max.x, height)), INK);
    let colour = if problem.severity == Severity::Error { CRIMSON } else { AMBER };
    pen.fill(Rect::new(Vec2::ZERO, vec2(all.max.x, 2.0)), colour);
    cause.draw(&mut pen, Vec2::splat(PADDING), CREAM);
    remedy.draw(&mut pen, vec2(PADDING, PADDING + cause.size().y + 6.0), MIST);
}
