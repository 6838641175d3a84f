//! Finds the shortest proof by contradiction: suppose the opposite of a certain cell, and follow links to a clash.
//!
//! The search is breadth first, from all the certain cells at once, so the first clash that it meets ends a shortest
//! chain. Such a chain has no link to spare, and needs no pruning afterwards.

use super::deduction::{Certainty, Chain, Clash};
use super::excerpt::{Excerpt, Supposed, TARGET};
use super::knowledge::Knowledge;
use super::link::{ChainLink, Consequences};
use super::sum::{Adder, Grouping};
use crate::job::WorkMeter;
use crate::mines::grid::Cell;
use std::collections::BTreeMap;

/// The most links in a chain, counting the clash as one.
const MOST_LINKS: usize = 10;
const MOST_WORK: u64 = 4_000_000;

/// A certain cell that wants a proof.
pub struct Claim {
    pub cell: Cell,
    pub certainty: Certainty,
    pub excerpt: Excerpt,
}

/// A chain that has not met a clash yet.
#[derive(Clone)]
struct Trail {
    /// Its place among the claims.
    claim: usize,
    supposed: Supposed,
    links: Vec<ChainLink>,
}

impl Trail {
    /// The links with two numbers, which are the harder ones to follow.
    fn pairs(&self) -> usize {
        self.links.iter().filter(|link| link.is_pair()).count()
    }
}

pub struct ChainSearch<'a> {
    pub known: &'a Knowledge,
    /// Among equally easy chains, that of the earliest claim is chosen.
    pub claims: &'a [Claim],
    /// The kind of sum that a chain may end in, if any.
    pub grouping: Option<Grouping>,
    pub meter: &'a WorkMeter,
}

impl<'a> ChainSearch<'a> {
    /// The shortest chain for any of the claims. `None` if each would be too long, or the work runs out.
    pub async fn shortest(&self) -> Option<(&'a Claim, Chain)> {
        let deadline = self.meter.spent() + MOST_WORK;
        let mut trails = Vec::new();
        for (index, claim) in self.claims.iter().enumerate() {
            let supposed = Supposed::default().with(TARGET, claim.certainty.opposite());
            // Most of the search would be spent on claims that no chain proves, so those are weeded out first.
            if self.ever_clashes(&claim.excerpt, supposed).await {
                trails.push(Trail { claim: index, supposed, links: Vec::new() });
            }
        }
        for _ in 0..MOST_LINKS {
            let mut ended = Vec::new();
            // The same links in another order lead to the same cells, and only one such trail is worth following.
            let mut longer: BTreeMap<(usize, Supposed), Trail> = BTreeMap::new();
            for trail in &trails {
                if self.meter.spent() > deadline {
                    break;
                }
                let excerpt = &self.claims[trail.claim].excerpt;
                let consequences = Consequences::of(excerpt, trail.supposed);
                if let Some(clash) = self.clash(excerpt, trail.supposed, &consequences).await {
                    ended.push((trail, clash));
                } else if ended.is_empty() {
                    self.extend(trail, consequences.links(), &mut longer).await;
                }
            }
            let easiest =
                ended.into_iter().min_by_key(|(trail, clash)| (trail.pairs() + clash.numbers().len(), trail.claim));
            if let Some((trail, clash)) = easiest {
                let claim = &self.claims[trail.claim];
                let links = trail.links.iter().map(|link| link.deduction(&claim.excerpt)).collect();
                return Some((claim, Chain { links, clash }));
            }
            trails = longer.into_values().collect();
        }
        None
    }

    async fn extend(&self, trail: &Trail, links: Vec<ChainLink>, longer: &mut BTreeMap<(usize, Supposed), Trail>) {
        self.meter.spend(20 * links.len()).await;
        for link in links {
            let supposed = trail.supposed.with(link.cells, link.certainty);
            let pairs = trail.pairs() + usize::from(link.is_pair());
            if longer.get(&(trail.claim, supposed)).is_none_or(|rival| pairs < rival.pairs()) {
                let links = [trail.links.as_slice(), &[link]].concat();
                longer.insert((trail.claim, supposed), Trail { claim: trail.claim, supposed, links });
            }
        }
    }

    /// Whether following every link, for as long as there are any, leads to a clash.
    async fn ever_clashes(&self, excerpt: &Excerpt, mut supposed: Supposed) -> bool {
        loop {
            let consequences = Consequences::of(excerpt, supposed);
            if self.clash(excerpt, supposed, &consequences).await.is_some() {
                return true;
            }
            // One at a time, since two links may disagree about a cell. That shows as a clash in the next round.
            let Some(link) = consequences.links().into_iter().next() else { return false };
            supposed = supposed.with(link.cells, link.certainty);
        }
    }

    async fn clash(&self, excerpt: &Excerpt, supposed: Supposed, consequences: &Consequences) -> Option<Clash> {
        self.meter.spend(consequences.work()).await;
        if let Some(clash) = consequences.clash(excerpt) {
            return Some(clash);
        }
        let mut adder = Adder::new(self.known, excerpt, self.grouping?);
        let sum = adder.clash(supposed);
        self.meter.spend(adder.work).await;
        sum.map(Clash::Sum)
    }
}
