//! Why some squares cannot hold enough stars. The rules only find that they cannot, and take every
//! group with room for one star into account. This works out the few groups that matter.

use crate::base::Bits;
use crate::base::words::listed;
use crate::regions::board::Groups;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;
use crate::regions::words::Words;

/// Squares that must hold so many stars, and what a sentence calls them.
#[derive(Clone, Copy)]
pub struct Demand<const W: usize> {
    name: &'static str,
    squares: Bits<W>,
    stars: usize,
}

impl<const W: usize> Demand<W> {
    pub fn new(name: &'static str, squares: Bits<W>, stars: usize) -> Self {
        Self { name, squares, stars }
    }
}

/// The finding that a group has too little room after the opposite of `decision`.
pub fn in_a_group<const W: usize>(
    at: &MarkedBoard<W>,
    group: usize,
    decision: Decision<W>,
) -> Finding<W> {
    let (free, need) = (at.free_in(group), at.need(group));
    let finding = Finding::new(decision, free, move |w| format!("{}.", w.need([group], need)));
    finding.demanding([Demand::new("it", free, need)])
}

/// Why some squares hold no more than a certain number of stars.
#[derive(PartialEq)]
pub enum Room<const W: usize> {
    /// They are no more than that.
    Few(usize),
    /// They lie in that many blocks and groups, each with room for one star.
    Cover { blocks: Vec<Bits<W>>, groups: Groups },
    /// Among any more of them, two touch or share one of these groups.
    Clash { squares: Bits<W>, most: usize, groups: Groups },
}

impl<const W: usize> Room<W> {
    /// The reason why `squares` hold at `most` so many stars, which must be true.
    pub fn of(at: &MarkedBoard<W>, squares: Bits<W>, most: usize) -> Self {
        let cover = |groups: Groups| {
            let rest = squares - at.board.squares_of(groups);
            let in_blocks = |count| at.find_in_covers(rest, count, &mut |all| Some(all.to_vec()));
            let blocks = (0..=most.checked_sub(groups.len())?).find_map(in_blocks)?;
            Some(Self::Cover { blocks, groups })
        };
        if squares.len() <= most {
            return Self::Few(squares.len());
        }
        cover(Groups::EMPTY).unwrap_or_else(|| {
            let holds = |at: &MarkedBoard<W>| at.packing(squares, most + 1).is_none();
            let groups = fewest_groups(at, squares, Groups::EMPTY, holds);
            cover(groups).unwrap_or(Self::Clash { squares, most, groups })
        })
    }

    /// "no free square", "only r1c1 and r1c2, which touch".
    pub fn tell(&self, w: &Words<W>) -> String {
        let more = if w.problem.stars() > 1 { "more " } else { "" };
        let one = format!("which has room for only one {more}{}", w.star());
        let each = format!("with room for one {} each", w.star());
        match *self {
            Self::Few(0) => "no free square".into(),
            Self::Few(1) => "only one free square".into(),
            Self::Few(count) => format!("only {count} free squares"),
            Self::Cover { ref blocks, groups } if groups.is_empty() && blocks.len() == 1 => {
                format!("only {}, which touch", listed(&w.names(blocks[0])))
            }
            Self::Cover { ref blocks, groups } => {
                let plural = if blocks.len() > 1 { "s" } else { "" };
                let in_blocks =
                    blocks.first().map(|_| format!("the block{plural} {}", w.spans(blocks)));
                let in_groups = groups.first().map(|_| w.groups(groups));
                let places =
                    Vec::from_iter(in_blocks.into_iter().chain(in_groups)).join(" and in ");
                let room = if blocks.len() + groups.len() == 1 { one } else { each };
                format!("only squares in {places}, {room}")
            }
            Self::Clash { squares, most, groups } => {
                let two =
                    if most == 1 { "any two".into() } else { format!("two of any {}", most + 1) };
                let share = match groups.len() {
                    0 => String::new(),
                    1 => format!(" or share {}, {one}", w.groups(groups)),
                    _ => format!(" or share one of {}, {each}", w.groups(groups)),
                };
                format!("only {}, where {two} touch{share}", listed(&w.names(squares)))
            }
        }
    }
}

/// Groups of the `squares` that are enough for a claim that `holds`, and of which none can be
/// spared. It keeps the `preferred` ones if it has the choice.
fn fewest_groups<const W: usize>(
    at: &MarkedBoard<W>,
    squares: Bits<W>,
    preferred: Groups,
    holds: impl Fn(&MarkedBoard<W>) -> bool,
) -> Groups {
    if holds(&at.knowing(Groups::EMPTY)) {
        return Groups::EMPTY;
    }
    let homes = squares.iter().flat_map(|square| at.board.homes(square));
    let all = Groups::from_iter(homes.filter(|&group| at.need(group) == 1));
    (all - preferred).chain(all & preferred).fold(all, |kept, group| {
        let fewer = kept - Groups::only(group);
        if holds(&at.knowing(fewer)) { fewer } else { kept }
    })
}

/// Squares on which the opposite of a decision does the same harm, by filling the same groups.
struct Case<const W: usize> {
    squares: Bits<W>,
    filled: Groups,
    harm: Harm<W>,
}

#[derive(PartialEq)]
struct Harm<const W: usize> {
    /// The place in its list of the demand that fails.
    demand: usize,
    /// Whether the square has a star that counts towards it.
    is_inside: bool,
    room: Room<W>,
}

impl<const W: usize> Case<W> {
    fn of(
        at: &MarkedBoard<W>,
        square: usize,
        is_star: bool,
        demands: &[Demand<W>],
    ) -> Option<Self> {
        let squares = Bits::only(square);
        let homes = Groups::from_iter(at.board.homes(square).filter(|_| is_star));
        let case = |(index, demand): (usize, &Demand<W>)| {
            let is_inside = is_star && demand.squares.has(square);
            let stars = demand.stars - usize::from(is_inside);
            let left = |at: &MarkedBoard<W>| {
                demand.squares - if is_star { at.rivals(square) } else { squares }
            };
            let fails = |at: &MarkedBoard<W>| at.packing(left(at), stars).is_none();
            let groups = fails(at).then(|| fewest_groups(at, demand.squares, homes, fails))?;
            let known = at.knowing(groups);
            let room = Room::of(&known, left(&known), stars - 1);
            Some(Self {
                squares,
                filled: groups & homes,
                harm: Harm { demand: index, is_inside, room },
            })
        };
        demands.iter().enumerate().filter_map(case).min_by_key(|case| case.filled.len())
    }

    /// The cases of a decision, from the simplest.
    fn all(at: &MarkedBoard<W>, decision: Decision<W>, demands: &[Demand<W>]) -> Vec<Self> {
        let (is_star, mut cases) = (matches!(decision, Decision::Remove(_)), Vec::<Self>::new());
        for new in decision.squares().filter_map(|square| Self::of(at, square, is_star, demands)) {
            match cases.iter_mut().find(|old| old.filled == new.filled && old.harm == new.harm) {
                Some(old) => old.squares |= new.squares,
                None => cases.push(new),
            }
        }
        cases.sort_by_key(|case| (!matches!(case.harm.room, Room::Few(_)), case.filled.len()));
        cases
    }
}

/// As many crosses as one hint can give the reasons for. Stars are never put off.
pub fn shortened<const W: usize>(
    at: &MarkedBoard<W>,
    decision: Decision<W>,
    demands: &[Demand<W>],
) -> Decision<W> {
    let (Decision::Remove(squares), Some(demand)) = (decision, demands.first()) else {
        return decision;
    };
    // A reason that counts three stars or more is long enough by itself.
    let most = if demand.stars < 3 { 3 } else { 1 };
    if squares.len() <= most {
        return decision;
    }
    Decision::Remove(
        Case::all(at, decision, demands).iter().take(most).map(|c| c.squares).collect(),
    )
}

/// The decision, by what the opposite would do: "A star on r3c4 (filling row 3) would leave it no
/// free square, so cross it out." Several demands are the numbered blocks of the hint.
pub fn tell<const W: usize>(w: &Words<W>, demands: &[Demand<W>]) -> String {
    let (mut cases, mut claims) = (Case::all(w.at, w.decision, demands), Vec::new());
    let is_plain = demands.len() == 1 && cases.iter().all(|c| matches!(c.harm.room, Room::Few(_)));
    while !cases.is_empty() {
        let first = cases.remove(0);
        let alike = Vec::from_iter(cases.extract_if(.., |case| case.harm == first.harm));
        let place = |case: &Case<W>| {
            let squares = listed(&w.names(case.squares)).replace("and", "or");
            let filling =
                case.filled.first().map(|_| format!(" (filling {})", w.groups(case.filled)));
            squares + &filling.unwrap_or_default()
        };
        let places = Vec::from_iter([&first].into_iter().chain(&alike).map(place)).join(" or on ");
        let Harm { demand, is_inside, room } = first.harm;
        let (name, star, left) = (demands[demand].name, w.star(), room.tell(w));
        let harm = match (is_inside, room) {
            _ if demands.len() > 1 => format!("empty block {}", demand + 1),
            (false, _) => format!("leave {name} {left}"),
            (true, Room::Few(_)) => format!("leave {name} {}", left.replace("free", "other free")),
            (true, _) => format!("count as one, and leave {name} {left}"),
        };
        claims.push(match w.decision {
            Decision::Remove(_) => format!("A {star} on {places} would {harm}"),
            Decision::Place(_) => format!("Without {places}, {name} has {left}"),
        });
    }
    match (&claims[..], w.decision) {
        ([claim], Decision::Remove(squares)) if is_plain => {
            format!("{claim}, so cross {} out.", if squares.len() == 1 { "it" } else { "them" })
        }
        _ => format!("{}. {}", claims.join(". "), w.conclusion()),
    }
}
