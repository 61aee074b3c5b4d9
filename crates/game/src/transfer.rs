//! Progress that comes from, or goes to, another device.

use bevy::prelude::*;
use geo_levels::save::{Save, Unreadable};

use crate::Step;
use crate::platform::Notice;
use crate::progress::Progress;
use crate::text::{Text, tr};
use crate::ui::Toast;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, receive.in_set(Step::Apply));
}

fn receive(
    mut notices: MessageReader<Notice>,
    mut progress: ResMut<Progress>,
    mut toast: ResMut<Toast>,
    text: Res<Text>,
) {
    for notice in notices.read() {
        toast.show(match notice {
            Notice::Exported(place) => tr!(text, "export-done", place = place.as_str()),
            Notice::Failed(cause) => tr!(text, "transfer-failed", cause = cause.as_str()),
            Notice::Imported(file) => match Save::from_ron(file) {
                Ok(theirs) => {
                    progress.import(&theirs);
                    tr!(text, "import-done")
                }
                Err(Unreadable::Newer(_)) => tr!(text, "import-newer"),
                Err(_) => tr!(text, "import-damaged"),
            },
            _ => continue,
        });
    }
}
