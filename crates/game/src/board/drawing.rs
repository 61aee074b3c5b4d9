//! Rebuilds an entity's meshes when its picture changes.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;
use geo_draw::{Picture, Shape, Triangles};

use super::View;
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::schedule::GameSet;

/// Meshes are made again once the scale has changed by this factor, to keep their edges crisp.
const RESCALE: f64 = 1.15;

pub fn plugin(app: &mut App) {
    app.add_observer(tie_to_screen)
        .add_systems(Update, (fade, mesh_drawings).chain().in_set(GameSet::Draw));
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
    pub fn of(source: T) -> Self {
        Self(Some(source))
    }

    /// Notes that it is now to show `source`, and returns whether that is a change.
    pub fn changes_to(&mut self, source: T) -> bool {
        self.0.replace(source) != self.0
    }
}

/// Fades a [`Drawing`] as a whole, without making its meshes again.
#[derive(Component, PartialEq)]
#[require(OwnMaterial)]
pub struct Opacity(pub f32);

#[derive(Component, Default)]
struct OwnMaterial(Option<Handle<ColorMaterial>>);

/// A point of the board as a `Transform`'s translation.
pub fn translation(point: geo_core::Vec2) -> Vec3 {
    Vec3::new(point.x as f32, point.y as f32, 0.0)
}

/// The material of every mesh that has no [`Opacity`]: colours are in the vertices.
struct Material(Handle<ColorMaterial>);

impl FromWorld for Material {
    fn from_world(world: &mut World) -> Self {
        Self(world.add_asset(material(1.0)))
    }
}

fn material(opacity: f32) -> ColorMaterial {
    let color = Color::WHITE.with_alpha(opacity);
    ColorMaterial { color, alpha_mode: AlphaMode2d::Blend, ..default() }
}

fn fade(
    mut faded: Query<(&Opacity, &mut OwnMaterial), Changed<Opacity>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) -> Result {
    for (&Opacity(opacity), mut own) in &mut faded {
        let handle = own.0.get_or_insert_with(|| materials.reserve_handle());
        materials.insert(handle.id(), material(opacity))?;
    }
    Ok(())
}

fn tie_to_screen(added: On<Add, Drawing>, mut commands: Commands, screen: Res<State<Screen>>) {
    commands.entity(added.entity).try_insert(DespawnOnExit(**screen));
}

fn mesh_drawings(
    mut commands: Commands,
    drawings: Query<(Entity, Ref<Drawing>, Option<&Children>, Option<&OwnMaterial>)>,
    mut layers: Query<(&Mesh2d, &mut Transform)>,
    mut meshes: ResMut<Assets<Mesh>>,
    shared: Local<Material>,
    (view, layout, window): (Res<View>, Res<Layout>, Single<&Window>),
    mut pixel: Local<f64>,
) -> Result {
    let true_pixel =
        1.0 / f64::from(view.mapping(&layout).scale * layout.zoom * window.scale_factor());
    let rescaled = !(1.0 / RESCALE..RESCALE).contains(&(*pixel / true_pixel));
    if rescaled {
        *pixel = true_pixel;
    }
    for (entity, drawing, children, own) in &drawings {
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
                let material = own.and_then(|own| own.0.as_ref()).unwrap_or(&shared.0);
                let draw = (Mesh2d(meshes.add(mesh)), MeshMaterial2d(material.clone()));
                commands.spawn((draw, depth, NoFrustumCulling, ChildOf(entity)));
            }
        }
        spare.for_each(|&child| commands.entity(child).despawn());
    }
    Ok(())
}

fn mesh_of(shapes: &[Shape], pixel: f64) -> Option<Mesh> {
    let triangles = Triangles::of(shapes, pixel);
    if triangles.indices.is_empty() {
        return None;
    }
    let colors = triangles.linear_colors(Srgba::gamma_function);
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, triangles.positions())
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
        .with_inserted_indices(Indices::U32(triangles.indices));
    Some(mesh)
}
