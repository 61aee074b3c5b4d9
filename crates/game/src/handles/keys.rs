//! Moving handles by keyboard.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::{HandleAccess, HandleInput, HandleSet, MirrorEditor, Reshape, grab};
use crate::board::View;
use crate::input::KeyPress;
use crate::layout::Layout;

/// Units that an arrow key moves a handle, without and with Shift.
const STEPS: [f64; 2] = [2.0, 0.25];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, steer.in_set(HandleSet::Intend).after(grab::point));
}

/// Consecutive arrow keys count as one drag, which any other key commits.
fn steer(
    mut presses: MessageReader<KeyPress>,
    mut input: ResMut<HandleInput>,
    (editor, access): (Res<MirrorEditor>, Res<HandleAccess>),
    (view, layout): (Res<View>, Res<Layout>),
    mut reshapes: MessageWriter<Reshape>,
) {
    for press in presses.read().filter(|press| access.keys && press.key != Key::Shift) {
        let handles = editor.handles();
        let Some((way, handle)) = press.arrow().zip(input.selected.or(handles.first().copied()))
        else {
            let step = press.undoes().map(|back| if back { Reshape::Undo } else { Reshape::Redo });
            let is_deleted = matches!(press.key, Key::Delete | Key::Backspace) && !press.repeat;
            let removal = input.removal(&editor).filter(|_| is_deleted).map(Reshape::Make);
            reshapes.write_batch(input.put_down().into_iter().chain(step).chain(removal));
            if press.key == Key::Space {
                let marks = (0..editor.built().marks.len()).map(|mark| (None, Some(mark)));
                let all = handles.into_iter().map(|handle| (Some(handle), None)).chain(marks);
                let next = press.next_among(all.collect(), Some((input.selected, input.mark)));
                (input.selected, input.mark) = next.unwrap_or_default();
            }
            continue;
        };
        let from = input.held.map_or_else(|| editor.position(handle), |held| held.to);
        (input.selected, input.mark) = (Some(handle), None);
        input.take(
            &editor,
            handle,
            from + view.mapping(&layout).board_way(way) * STEPS[usize::from(press.fine)],
        );
    }
}
