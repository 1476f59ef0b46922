//! The links of our own page, which may be hosted anywhere. All that they hold stands after the `#`.
//!
//! `#practise=eN…` names a screen, and holds a text as zlib in URL-safe base 64. Its checksum tells a link that was
//! cut off. Anything else after `#` is a percent-encoded text, such as `#RRRR`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::address;
use crate::error::Error;
use crate::message;

/// What follows the `#` of a link.
#[derive(Clone, Copy)]
pub(crate) struct Link<'a>(&'a str);

impl<'a> Link<'a> {
    pub(crate) fn in_url(url: &'a str) -> Option<Self> {
        let (_, fragment) = url.split_once('#')?;
        (!fragment.is_empty() && super::decoder(url).is_none()).then_some(Self(fragment))
    }

    /// The name of the screen on which the link was made, and the packed text.
    fn parts(self) -> Option<(&'a str, &'a str)> {
        // These two letters are the header of the best compression.
        self.0.split_once('=').filter(|(_, packed)| packed.starts_with("eN"))
    }

    pub(crate) fn screen(self) -> Option<&'a str> {
        self.parts().map(|(screen, _)| screen)
    }

    pub(crate) fn text(self) -> Result<String, Error> {
        let Some((_, packed)) = self.parts() else { return Ok(address::decoded(self.0)) };
        // A short link must not be able to fill the memory.
        let most_bytes = 8192 + 100 * packed.len();
        let bytes = URL_SAFE_NO_PAD.decode(packed).ok();
        let text = bytes.and_then(|bytes| decompress_to_vec_zlib_with_limit(&bytes, most_bytes).ok());
        text.and_then(|text| String::from_utf8(text).ok()).ok_or_else(|| Error::syntax(message!("url.link-damaged")))
    }
}

/// What follows the `#` in a link that opens this text on this screen.
#[cfg(feature = "app")]
pub(crate) fn fragment(screen: &str, text: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 10);
    format!("{screen}={}", URL_SAFE_NO_PAD.encode(packed))
}
