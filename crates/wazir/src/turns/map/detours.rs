//! Where the strands that leave a window come back to it.

use std::collections::BTreeMap;

use super::{
    field::{Field, Links, opposite},
    window::Window,
};

/// The side of an area. A larger one is left less often, but takes longer to walk through.
pub const AREA_SIDE: usize = 72;

/// A site, and its side by which a link leaves a window.
pub type Port = (usize, u8);

/// Remembers the ways outside an *area*, which spares the windows in it a walk round the whole
/// tour. It holds as long as nothing changes outside.
pub struct Detours {
    pub area: Window,
    returns: BTreeMap<Port, Option<Port>>,
    /// The steps of walking that are not yet paid for.
    pub steps: u64,
}

impl Detours {
    pub fn new(area: Window) -> Self {
        Self { area, returns: BTreeMap::new(), steps: 0 }
    }

    /// Where the strand that leaves `window` by `port` comes back, unless it ends outside.
    pub fn follow(
        &mut self,
        field: &Field,
        links: &Links,
        window: &Window,
        port: Port,
    ) -> Option<Port> {
        let Self { area, returns, steps } = self;
        let step = |(site, side): Port| (field.beside(site, side), opposite(side));
        walk(field, links, window, port, |port| {
            *steps += 1;
            if area.contains(field.cell(step(port).0)) {
                return Some(step(port));
            }
            let back = *returns.entry(port).or_insert_with(|| {
                walk(field, links, area, port, |port| {
                    *steps += 1;
                    Some(step(port))
                })
            });
            returns.extend(back.map(|back| (back, Some(port))));
            back
        })
    }
}

/// Goes from `port` until it is in `window` again. `advance` tells where a link arrives, and how.
fn walk(
    field: &Field,
    links: &Links,
    window: &Window,
    mut port: Port,
    mut advance: impl FnMut(Port) -> Option<Port>,
) -> Option<Port> {
    while port.1 != 0 {
        let (site, back) = advance(port)?;
        if window.contains(field.cell(site)) {
            return Some((site, back));
        }
        port = (site, links[site] ^ back);
    }
    None
}
