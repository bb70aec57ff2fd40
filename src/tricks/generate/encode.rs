//! Turns boxes of values into the diagram, keeping each distinct slice once.

use std::collections::HashMap;

use crate::tricks::canonical::Class;
use crate::tricks::canonical::shape::Shape;
use crate::tricks::limits::{JUDGE_RANKS, LONGEST_ENDGAME};
use crate::tricks::table::diagram::Sections;
use crate::tricks::table::layout::{self, CHUNK, Chunk, LEVELS, Layout, Link};
use crate::tricks::table::nibbles::set_nibble;
use crate::tricks::table::openings;

#[derive(Default)]
pub struct Encoder {
    roots: HashMap<Shape, Link>,
    /// Pairs, thirds and rows.
    levels: [Level; LEVELS - 1],
    chunks: Vec<Chunk>,
    known_chunks: HashMap<Chunk, usize>,
}

#[derive(Default)]
struct Level {
    links: Vec<Link>,
    known: HashMap<Vec<Link>, usize>,
}

impl Level {
    /// The link to a node with these links, which is added if it is new.
    fn node(&mut self, links: &mut [Link]) -> Link {
        let least = links.iter().map(|link| link.added()).min().unwrap_or(0);
        links.iter_mut().for_each(|link| *link = link.lowered(least));
        let start = self.known.get(&*links).copied().unwrap_or_else(|| {
            self.known.insert(links.to_vec(), self.links.len());
            self.links.extend_from_slice(links);
            self.links.len() - links.len()
        });
        Link::new(start, least)
    }
}

impl Encoder {
    pub fn add(&mut self, shape: &Shape, values: &[u8]) {
        let sides = shape.0.map(|split| split.patterns());
        let chunks = values.chunks(sides[3]).flat_map(|row| row.chunks(CHUNK));
        let mut links: Vec<Link> = chunks.map(|values| self.chunk(values)).collect();
        for (level, width) in self.levels.iter_mut().zip(layout::widths(sides)).rev() {
            links = links.chunks_mut(width).map(|node| level.node(node)).collect();
        }
        self.roots.insert(*shape, links[0]);
    }

    fn chunk(&mut self, values: &[u8]) -> Link {
        let least = values.iter().copied().min().unwrap_or(0);
        let mut chunk = Chunk::default();
        values.iter().enumerate().for_each(|(at, value)| set_nibble(&mut chunk, at, value - least));
        let number = *self.known_chunks.entry(chunk).or_insert_with(|| {
            self.chunks.push(chunk);
            self.chunks.len() - 1
        });
        Link::new(number, least)
    }

    pub fn finish(self, has_trumps: bool) -> Option<Vec<u8>> {
        let layout = Layout::new(has_trumps);
        let root = |shape: Option<Shape>| self.roots.get(&shape?).copied();
        let roots = Shape::places(LONGEST_ENDGAME, has_trumps).into_iter().map(root);
        let roots: Vec<Link> = roots.map(|root| root.unwrap_or(layout.no_root())).collect();
        let [pairs, thirds, rows] = self.levels.each_ref().map(|level| &level.links[..]);
        let mut payload = layout.payload([&roots, pairs, thirds, rows], &self.chunks)?;
        if !has_trumps {
            let sections = Sections::read(&payload, false)?;
            let (diagram, tricks) = (sections.diagram(&payload), 2 * JUDGE_RANKS as u8);
            let list = openings::list(|deal| diagram.probe(Class::new(deal, None), tricks));
            payload[openings::SECTION].copy_from_slice(&list);
        }
        Some(payload)
    }
}
