//! Has OpenGL or WebGL draw a list of quads.
//!
//! Each change of texture costs macroquad a draw call and a buffer that it never frees, and its own glyph cache only
//! grows. So everything is drawn from one texture, a copy of the atlas.

use crate::frame::Rect;
use crate::paint::{Atlas, Quad, QuadList};
use macroquad::color::{Color, WHITE};
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::miniquad::{self, BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{FilterMode, Image, Texture2D};

const QUADS_IN_A_CALL: usize = 4096;
/// How large macroquad's buffers must be. It never fills their last place.
pub const VERTEX_CAPACITY: usize = 4 * QUADS_IN_A_CALL + 1;
pub const INDEX_CAPACITY: usize = 6 * QUADS_IN_A_CALL + 1;

// macroquad's own shader passes texture coordinates at low precision, which on a tablet misses the atlas's pixels.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0;
varying vec2 uv; varying lowp vec4 color; uniform mat4 Projection;
void main() { gl_Position = Projection * vec4(position, 1); color = color0 / 255.0; uv = texcoord; }";
const FRAGMENT_SHADER: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
varying vec2 uv; varying lowp vec4 color; uniform sampler2D Texture;
void main() { gl_FragColor = color * texture2D(Texture, uv); }";

pub struct GlPainter {
    material: Option<Material>,
    texture: Texture2D,
    /// The atlas's generation that the texture copies, and how many of its masks it has.
    generation: u64,
    copied: usize,
}

impl GlPainter {
    pub fn new(atlas: &Atlas) -> Self {
        let alpha = BlendValue::SourceAlpha;
        let colour_blend = BlendState::new(Equation::Add, BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha));
        // The window stays opaque, so that nothing behind it shines through smooth edges.
        let alpha_blend = BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One);
        let pipeline_params =
            PipelineParams { color_blend: Some(colour_blend), alpha_blend: Some(alpha_blend), ..Default::default() };
        let shader = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let material = load_material(shader, MaterialParams { pipeline_params, ..Default::default() }).ok();
        Self { material, texture: blank_texture(atlas.side()), generation: atlas.generation(), copied: 0 }
    }

    pub fn paint(&mut self, list: &QuadList) {
        self.copy(list.atlas());
        macroquad::window::clear_background(Color::from(list.background().0));
        if let Some(material) = &self.material {
            gl_use_material(material);
        }
        let density = miniquad::window::dpi_scale();
        let side = list.atlas().side() as f32;
        for batch in list.quads().chunks(QUADS_IN_A_CALL) {
            let vertices = batch.iter().flat_map(|quad| corners(quad, density, side)).collect();
            let two_triangles = |quad: u16| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner);
            let indices = (0..batch.len() as u16).flat_map(two_triangles).collect();
            draw_mesh(&Mesh { vertices, indices, texture: Some(self.texture.weak_clone()) });
        }
    }

    /// Brings the texture up to date.
    fn copy(&mut self, atlas: &Atlas) {
        if self.generation != atlas.generation() {
            self.generation = atlas.generation();
            self.copied = 0;
        }
        if self.texture.width() as usize != atlas.side() {
            self.texture = blank_texture(atlas.side());
        }
        for &Rect { x, y, w, h } in &atlas.filled()[self.copied..] {
            let coverage = (0..h as usize).flat_map(|row| atlas.span(x as usize, y as usize + row, w as usize));
            let pixels: Vec<[u8; 4]> = coverage.map(|&alpha| [255, 255, 255, alpha]).collect();
            let image = Image { bytes: pixels.into_flattened(), width: w as u16, height: h as u16 };
            self.texture.update_part(&image, x as i32, y as i32, w as i32, h as i32);
        }
        self.copied = atlas.filled().len();
    }
}

fn blank_texture(side: usize) -> Texture2D {
    let texture = Texture2D::from_rgba8(side as u16, side as u16, &vec![0; side * side * 4]);
    texture.set_filter(FilterMode::Nearest);
    texture
}

/// Clockwise from the top left. macroquad counts the window in points, and a texture from 0 to 1.
fn corners(quad: &Quad, density: f32, atlas_side: f32) -> [Vertex; 4] {
    let Quad { target, source, colour, .. } = *quad;
    [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(across, down)| {
        let x = (target.x + across * target.w) / density;
        let y = (target.y + down * target.h) / density;
        let u = (source.x + across * source.w) / atlas_side;
        let v = (source.y + down * source.h) / atlas_side;
        Vertex { color: colour.0, ..Vertex::new(x, y, 0.0, u, v, WHITE) }
    })
}
