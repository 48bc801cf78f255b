//! Ordered depth-first traversal: the child with the lowest score is visited first, and each visit may lower the limit
//! that prunes the rest. When the fixed stack is full, a stackless traversal finishes the subtree.

use super::node_test::NodeTest;
use crate::base::simd::{WIDTH, lanes_in};
use crate::bvh::node::{Link, Node, ROOT};

/// The stack's capacity. A tree that needs more is still traversed completely, but more slowly.
const STACK: usize = 64;

/// Rounds a limit for comparing with scores. Rounding is monotonic, so a score within a limit stays within it.
#[inline(always)]
pub fn to_f32(limit: f64) -> f32 {
    limit as f32
}

/// The `next_start` that traverses the whole tree.
#[inline(always)]
pub fn from_root() -> impl FnMut(f32) -> Option<Link> {
    let mut root = Some(Link::node(ROOT));
    move |_| root.take()
}

#[derive(Clone, Copy, Default)]
struct StackEntry {
    score: f32,
    link: Link,
}

/// Calls `visit` at most once for each item that passes `test`, in each subtree that `next_start` yields.
///
/// `next_start` receives the current limit, and `visit` returns the new one.
#[inline(always)]
pub fn traverse(
    nodes: &[Node],
    test: &mut impl NodeTest,
    mut limit: f32,
    mut next_start: impl FnMut(f32) -> Option<Link>,
    mut visit: impl FnMut(u32) -> f64,
) {
    let Some(mut link) = next_start(limit) else { return };
    let (mut stack, mut height) = ([StackEntry::default(); STACK], 0);
    loop {
        match link.as_item() {
            Some(item) => limit = limit.min(to_f32(visit(item))),
            None if height + WIDTH > STACK => {
                limit = traverse_stackless(nodes, link.0 as usize, test, limit, &mut visit)
            }
            None => {
                let node = &nodes[link.0 as usize];
                let (mask, scores) = test.test(node, limit);
                let mut lanes = lanes_in(mask).map(|lane| {
                    test.prefetch(node.links[lane]);
                    StackEntry { score: scores[lane], link: node.links[lane] }
                });
                if let Some(mut best) = lanes.next() {
                    let base = height;
                    for mut other in lanes {
                        (best, other) = std::hint::select_unpredictable(
                            other.score < best.score,
                            (other, best),
                            (best, other),
                        );
                        let mut place = height;
                        while place > base && stack[(place - 1) % STACK].score < other.score {
                            stack[place % STACK] = stack[(place - 1) % STACK];
                            place -= 1;
                        }
                        stack[place % STACK] = other;
                        height += 1;
                    }
                    test.enter(best.score);
                    link = best.link;
                    continue;
                }
            }
        }
        link = loop {
            let Some(top) = height.checked_sub(1) else {
                let Some(start) = next_start(limit) else { return };
                break start;
            };
            height = top;
            if stack[top % STACK].score <= limit {
                test.enter(stack[top % STACK].score);
                break stack[top % STACK].link;
            }
        };
    }
}

/// Traverses the subtree at `top` in lane order, backtracking through parent links. Returns the new limit.
#[inline(always)]
fn traverse_stackless(
    nodes: &[Node],
    top: usize,
    test: &mut impl NodeTest,
    mut limit: f32,
    visit: &mut dyn FnMut(u32) -> f64,
) -> f32 {
    let (mut index, mut first_lane) = (top, 0);
    loop {
        let node = &nodes[index];
        let untried = (0xff_u32 << first_lane) as u8;
        let (mask, scores) = test.test(node, limit);
        (index, first_lane) = match lanes_in(mask & untried).next() {
            Some(lane) => match node.links[lane].as_item() {
                Some(item) => {
                    test.enter(scores[lane]);
                    limit = limit.min(to_f32(visit(item)));
                    (index, lane + 1)
                }
                None => (node.links[lane].0 as usize, 0),
            },
            None if index == top => return limit,
            None => (node.parent.node(), node.parent.lane() + 1),
        };
    }
}
