//! What is on screen. After a split or a join, each pane glides from where it was to its new place.

use super::layout::{Members, Slot};
use super::zoom::Framing;
use crate::camera::Rect;
use crate::camera::ease::{share, smooth};

/// A part of the screen, and what it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pane {
    /// Where it is, as shares of the screen: from (0, 0) to (1, 1) when the screen is not split.
    pub frame: Rect,
    /// The part of the level that fills it.
    pub view: Rect,
    members: Members,
    glide: Option<Glide>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Glide {
    from_frame: Rect,
    /// The view that it set off from, measured from its camera's own, so that it still follows.
    from_view: Rect,
    seconds: f32,
}

impl Pane {
    /// Whether this is `player`'s pane.
    pub fn shows(&self, player: usize) -> bool {
        self.members.contains(player)
    }
}

/// The panes for `shots`: each a group's slot, and its camera's view. One that
/// `is_unsettled` has just changed, and sets off from what was last on screen.
pub fn update(
    last: &[Pane],
    shots: &[(Slot, Rect)],
    is_unsettled: impl Fn(&Slot) -> bool,
    framing: &Framing,
    dt: f32,
) -> Vec<Pane> {
    let mut panes: Vec<Pane> = Vec::new();
    let newcomers = last.iter().fold(framing.everyone(), |new, old| new.without(old.members));
    for &(slot, view) in shots {
        let mut settled = slot.members;
        for old in last.iter().filter(|old| old.members.meets(slot.members)) {
            let from_view = old.view.translated(-view.centre());
            let glide = match old.glide {
                _ if is_unsettled(&slot) => {
                    Glide { from_frame: old.frame, from_view, seconds: 0.0 }
                }
                Some(glide) => glide,
                None => continue,
            };
            let glide = Glide { seconds: glide.seconds + dt, ..glide };
            let done = smooth(share(glide.seconds, framing.settings.split_time));
            if done < 1.0 {
                // Whoever has only now joined goes along with the first.
                let members = old.members.or(newcomers).and(settled);
                let between = glide.from_view.translated(view.centre()).lerp(view, done);
                let frame = glide.from_frame.lerp(slot.frame, done);
                panes.push(Pane {
                    frame,
                    view: showing(between, members, framing),
                    members,
                    glide: Some(glide),
                });
                settled = settled.without(members);
            }
        }
        if !settled.is_empty() {
            panes.push(Pane { frame: slot.frame, view, members: settled, glide: None });
        }
    }
    panes
}

/// `view`, moved and if need be widened, so that it is in the level and has `members` in it.
fn showing(view: Rect, members: Members, framing: &Framing) -> Rect {
    let party = framing.party(members);
    let size = view.size() * (party.size() / view.size()).max_element().max(1.0);
    Rect::centred(framing.extent.grown(-size / 2.0).nearest(view.centre()), size).holding(party)
}
