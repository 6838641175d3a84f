//! Calls the page's services, which assets/web/main.js lists. Each takes a text and some bytes, and may answer.

use crate::paint::PixelPatch;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Gives the length of the answer, or -1 if there is none.
    fn luukku_call(
        service: *const u8,
        service_length: usize,
        text: *const u8,
        text_length: usize,
        bytes: *const u8,
        bytes_length: usize,
    ) -> isize;

    /// Copies the last call's answer.
    fn luukku_answer(to: *mut u8);

    /// Unlike a service, it copies nothing on the way.
    fn luukku_put_pixels(pixels: *const [u8; 4], count: usize, left: usize, top: usize, width: usize);
}

/// Shows the patch on the page's 2D canvas.
pub fn put_pixels(PixelPatch { rect, pixels }: PixelPatch) {
    // SAFETY: the page only reads the slice, and only during the call.
    unsafe { luukku_put_pixels(pixels.as_ptr(), pixels.len(), rect.x as usize, rect.y as usize, rect.w as usize) };
}

pub fn call(service: &str, text: &str, bytes: &[u8]) -> Option<Vec<u8>> {
    // SAFETY: the page only reads the three slices, and only during the call.
    let length =
        unsafe { luukku_call(service.as_ptr(), service.len(), text.as_ptr(), text.len(), bytes.as_ptr(), bytes.len()) };
    let mut answer = vec![0; usize::try_from(length).ok()?];
    // SAFETY: the page writes exactly the length that it has just given.
    unsafe { luukku_answer(answer.as_mut_ptr()) };
    Some(answer)
}

pub fn text(service: &str, text: &str) -> Option<String> {
    String::from_utf8(call(service, text, &[])?).ok()
}

/// For a service whose only answer is yes.
pub fn says(service: &str) -> bool {
    call(service, "", &[]).is_some()
}

pub fn tell(service: &str, text: &str) {
    call(service, text, &[]);
}

/// For a service that takes an empty text for no.
pub fn tell_whether(service: &str, is_so: bool) {
    tell(service, if is_so { "yes" } else { "" });
}

/// A page's memory has the low byte first, as the page's own 16-bit arrays do.
pub fn bytes_of(samples: &[i16]) -> &[u8] {
    // SAFETY: the length is that of the samples, and any byte is a valid one.
    unsafe { std::slice::from_raw_parts(samples.as_ptr().cast(), size_of_val(samples)) }
}

/// The first `N` of the numbers that stand between spaces.
pub fn numbers<const N: usize>(text: &str) -> [f32; N] {
    // They are whole thousandths, which spares the page the code that reads decimals.
    let mut numbers = text.split(' ').filter_map(|word| word.parse::<i32>().ok());
    std::array::from_fn(|_| (f64::from(numbers.next().unwrap_or(0)) / 1000.0) as f32)
}
