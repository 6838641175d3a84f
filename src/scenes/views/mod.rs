//! What several scenes draw.
