//! The animation from one frame's picture to the next.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};

use emath::{Pos2, lerp};

use super::picture::{Entrance, Id, Level};
use super::{Form, Item, Pane};

/// A mark can be several items, so they are told apart by level, by form and then by count.
type Key = (Id, Level, Discriminant<Form>, usize);

/// The picture a share `t` of the way from `old` to `new`. At 1 it is exactly `new`.
pub(crate) fn tween(old: &[Item], new: &[Item], t: f32) -> Vec<Item> {
    if t >= 1.0 {
        return new.to_vec();
    }
    let (old_keys, new_keys) = (keys(old), keys(new));
    let mut before: HashMap<Key, &Item> = old_keys.iter().copied().zip(old).collect();
    let mut items = Vec::new();
    for (key, item) in new_keys.iter().zip(new) {
        let moved = before.get(key).and_then(|was| blend(was, item, ease(t)));
        if moved.is_some() {
            before.remove(key);
        }
        items.push(moved.unwrap_or_else(|| enter(item, new, t)));
    }
    let gone = old_keys.iter().filter_map(|key| before.get(key));
    items.extend(gone.map(|&item| faded(item, 1.0 - ease(t))));
    items.sort_by_key(|item| item.level);
    items
}

fn keys(items: &[Item]) -> Vec<Key> {
    let mut counts = HashMap::new();
    let key = |item: &Item| {
        let kind = (item.id, item.level, discriminant(&item.form));
        let count: &mut usize = counts.entry(kind).or_default();
        *count += 1;
        (kind.0, kind.1, kind.2, *count)
    };
    items.iter().map(key).collect()
}

/// A share of the way that starts and ends gently.
pub(crate) fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

fn faded(item: &Item, share: f32) -> Item {
    Item { opacity: item.opacity * share, ..item.clone() }
}

fn enter(item: &Item, picture: &[Item], t: f32) -> Item {
    let entering = match item.entrance {
        Entrance::Fade => None,
        Entrance::Grow => collapsed(&item.form)
            .and_then(|form| blend(&Item { form, ..item.clone() }, item, ease(2.0 * t))),
        Entrance::FlyOver => {
            let id = Id { pane: Pane::World, ..item.id };
            let same = |other: &&Item| discriminant(&other.form) == discriminant(&item.form);
            let twin = picture.iter().filter(same).find(|other| other.id == id);
            let flying = twin.and_then(|twin| blend(twin, item, ease((t - 0.4) / 0.6)));
            flying.map(|flying| faded(&flying, if t < 0.4 { 0.0 } else { 1.0 }))
        }
    };
    entering.unwrap_or_else(|| faded(item, ease(t)))
}

/// The form shrunk into its first point.
fn collapsed(form: &Form) -> Option<Form> {
    let mut form = form.clone();
    match &mut form {
        Form::Arrow { ends, .. } => ends[1] = ends[0],
        Form::Stroke { paths, .. } => {
            paths.iter_mut().for_each(|path| *path = vec![path[0]; path.len()])
        }
        _ => return None,
    }
    Some(form)
}

/// `None` if the two have different numbers of points, or different words.
fn blend(from: &Item, to: &Item, t: f32) -> Option<Item> {
    let path = |p: &[Pos2], q: &[Pos2]| -> Option<Vec<Pos2>> {
        (p.len() == q.len()).then(|| p.iter().zip(q).map(|(p, q)| p.lerp(*q, t)).collect())
    };
    let form = match (&from.form, &to.form) {
        (p, q) if p == q => q.clone(),
        (Form::Fill(p), Form::Fill(q)) => Form::Fill(p.towards(q, t)?),
        (Form::Stroke { paths: p, width: was, .. }, Form::Stroke { paths: q, width, dashed })
            if p.len() == q.len() =>
        {
            let paths = p.iter().zip(q).map(|(p, q)| path(p, q)).collect::<Option<_>>()?;
            Form::Stroke { paths, width: lerp(*was..=*width, t), dashed: *dashed }
        }
        (Form::Arrow { ends: p, .. }, &Form::Arrow { ends: q, width }) => {
            Form::Arrow { ends: [0, 1].map(|i| p[i].lerp(q[i], t)), width }
        }
        (&Form::Dot { at: p, radius: was, style: old }, &Form::Dot { at: q, radius, style })
            if old == style =>
        {
            Form::Dot { at: p.lerp(q, t), radius: lerp(was..=radius, t), style }
        }
        (Form::Text { at: p, block: was }, Form::Text { at: q, block }) if was == block => {
            Form::Text { at: p.lerp(*q, t), block: block.clone() }
        }
        _ => return None,
    };
    let (opacity, clip) = (lerp(from.opacity..=to.opacity, t), from.clip.union(to.clip));
    Some(Item { form, opacity, clip, ..to.clone() })
}
