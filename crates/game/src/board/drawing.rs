//! Rebuilds an entity's meshes when its picture changes.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;
use geo_draw::{Picture, Shape};

use super::{Triangles, View};
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::schedule::GameSet;

/// Meshes are made again once the scale has changed by this factor, to keep their edges crisp.
const RESCALE: f64 = 1.15;

pub fn plugin(app: &mut App) {
    app.add_observer(tie_to_screen).add_systems(Update, mesh_drawings.in_set(GameSet::Draw));
}

/// What an entity looks like. Each layer of the picture becomes a child with a mesh. The entity is
/// despawned when the screen that it was spawned on is left.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility)]
pub struct Drawing(pub Picture);

/// What an entity's [`Drawing`] was last made from, for pictures that take long to make.
#[derive(Component)]
pub struct DrawnFrom<T: Send + Sync + 'static>(Option<T>);

impl<T: Send + Sync> Default for DrawnFrom<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq + Send + Sync> DrawnFrom<T> {
    /// Notes that it is now to show `source`, and returns whether that is a change.
    pub fn changes_to(&mut self, source: T) -> bool {
        self.0.replace(source) != self.0
    }
}

/// A point of the board as a `Transform`'s translation.
pub fn translation(point: geo_core::Vec2) -> Vec3 {
    Vec3::new(point.x as f32, point.y as f32, 0.0)
}

/// The one material of every mesh: colours are in the vertices.
struct Material(Handle<ColorMaterial>);

impl FromWorld for Material {
    fn from_world(world: &mut World) -> Self {
        Self(world.add_asset(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() }))
    }
}

fn tie_to_screen(added: On<Add, Drawing>, mut commands: Commands, screen: Res<State<Screen>>) {
    commands.entity(added.entity).try_insert(DespawnOnExit(**screen));
}

fn mesh_drawings(
    mut commands: Commands,
    drawings: Query<(Entity, Ref<Drawing>, Option<&Children>)>,
    mut layers: Query<(&Mesh2d, &mut Transform)>,
    mut meshes: ResMut<Assets<Mesh>>,
    material: Local<Material>,
    (view, layout, window): (Res<View>, Res<Layout>, Single<&Window>),
    mut pixel: Local<f64>,
) -> Result {
    let true_pixel =
        1.0 / f64::from(view.mapping(&layout).scale * layout.zoom * window.scale_factor());
    let rescaled = !(1.0 / RESCALE..RESCALE).contains(&(*pixel / true_pixel));
    if rescaled {
        *pixel = true_pixel;
    }
    for (entity, drawing, children) in &drawings {
        if !drawing.is_changed() && !rescaled {
            continue;
        }
        let mut spare = children.into_iter().flatten();
        for shapes in drawing.0.shapes().chunk_by(|a, b| a.layer == b.layer) {
            let Some(mesh) = mesh_of(shapes, *pixel) else { continue };
            let depth = Transform::from_xyz(0.0, 0.0, f32::from(shapes[0].layer as u8));
            if let Some(&child) = spare.next() {
                let (handle, mut transform) = layers.get_mut(child)?;
                meshes.insert(handle.id(), mesh)?;
                transform.set_if_neq(depth);
            } else {
                let draw = (Mesh2d(meshes.add(mesh)), MeshMaterial2d(material.0.clone()));
                commands.spawn((draw, depth, NoFrustumCulling, ChildOf(entity)));
            }
        }
        spare.for_each(|&child| commands.entity(child).despawn());
    }
    Ok(())
}

fn mesh_of(shapes: &[Shape], pixel: f64) -> Option<Mesh> {
    let Triangles { vertices, indices } = Triangles::of(shapes, pixel);
    if indices.is_empty() {
        return None;
    }
    let positions: Vec<_> = vertices.iter().map(|vertex| translation(vertex.position)).collect();
    let mut colors = Vec::with_capacity(vertices.len());
    for shape in vertices.chunk_by(|a, b| a.color == b.color) {
        let [red, green, blue, _] = shape[0].color.0;
        let (color, alpha) =
            (LinearRgba::from(Srgba::rgb_u8(red, green, blue)), shape[0].linear_alpha());
        colors.extend(
            shape.iter().map(|vertex| color.with_alpha(alpha * vertex.coverage).to_f32_array()),
        );
    }
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
        .with_inserted_indices(Indices::U32(indices));
    Some(mesh)
}
