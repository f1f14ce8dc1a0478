use glam::Vec2;

/// An upright rectangle, in pixels. Y points down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// The rectangle of `size` with its top left at `min`.
    pub fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    /// The rectangle of `size` with its middle at `centre`.
    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size / 2.0, size)
    }

    /// The rectangle of `size` with the middle of its bottom edge at `foot`.
    pub fn standing(foot: Vec2, size: Vec2) -> Self {
        Self::new(foot - size * Vec2::new(0.5, 1.0), size)
    }

    /// The smallest rectangle that holds all of `points`, if there are any.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Option<Self> {
        points.into_iter().map(|point| Self { min: point, max: point }).reduce(Self::union)
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// The middle of the bottom edge.
    pub fn foot(self) -> Vec2 {
        Vec2::new(self.centre().x, self.max.y)
    }

    /// The corners, clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, self.min.with_x(self.max.x), self.max, self.min.with_y(self.max.y)]
    }

    /// The same rectangle, moved by `offset`.
    pub fn translated(self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// Larger by `margin` on every side; smaller if it is negative.
    pub fn grown(self, margin: Vec2) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Whether the two share more than an edge.
    pub fn overlaps(self, other: Self) -> bool {
        (self.min.cmplt(other.max) & other.min.cmplt(self.max)).all()
    }

    /// Whether `point` is inside or on an edge.
    pub fn contains(self, point: Vec2) -> bool {
        (self.min.cmple(point) & point.cmple(self.max)).all()
    }

    /// Whether all of `other` is inside.
    pub fn encloses(self, other: Self) -> bool {
        self.contains(other.min) && self.contains(other.max)
    }

    /// The nearest point to `point` inside. An axis that has shrunk past nothing gives its middle.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        let centre = self.centre();
        point.max(self.min.min(centre)).min(self.max.max(centre))
    }

    /// The part of this rectangle inside `other`; where they do not meet, a sliver of its edge.
    pub fn clipped(self, other: Self) -> Self {
        Self { min: other.nearest(self.min), max: other.nearest(self.max) }
    }

    /// Moved as little as it takes to hold `inner`, or centred on it where that cannot be done.
    pub fn holding(self, inner: Self) -> Self {
        let centres = Self { min: inner.max, max: inner.min }.grown(self.size() / 2.0);
        self.translated(centres.nearest(self.centre()) - self.centre())
    }

    /// Part of the way to `other`: 0 gives this one, and 1 the other.
    pub fn lerp(self, other: Self, share: f32) -> Self {
        let between = |from: Vec2, to: Vec2| from + (to - from) * share;
        Self { min: between(self.min, other.min), max: between(self.max, other.max) }
    }
}
