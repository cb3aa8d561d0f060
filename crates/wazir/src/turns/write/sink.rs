//! A buffer that text is formatted into in place.

use std::io::{self, Write};

/// Collects text, and passes it on in blocks.
pub struct Sink<'a> {
    out: &'a mut dyn Write,
    buffer: &'a mut [u8],
    length: usize,
}

impl<'a> Sink<'a> {
    /// The least that [`Self::room`] gives.
    pub const ROOM: usize = 1 << 15;

    /// A buffer for a sink that writes `block` bytes at a time.
    pub fn buffer(block: usize) -> Vec<u8> {
        vec![0; block + Self::ROOM]
    }

    pub fn new(out: &'a mut dyn Write, buffer: &'a mut [u8]) -> Self {
        Self { out, buffer, length: 0 }
    }

    /// All that `write` writes.
    pub fn collect(write: impl FnOnce(&mut Sink) -> io::Result<()>) -> io::Result<Vec<u8>> {
        let (mut text, mut buffer) = (Vec::new(), Self::buffer(Self::ROOM));
        let mut sink = Sink::new(&mut text, &mut buffer);
        write(&mut sink)?;
        sink.flush()?;
        Ok(text)
    }

    /// Where the next text goes. [`Self::advance`] keeps it.
    #[inline]
    pub fn room(&mut self) -> io::Result<&mut [u8]> {
        let block = self.buffer.len() - Self::ROOM;
        if self.length > block {
            self.out.write_all(&self.buffer[..block])?;
            self.buffer.copy_within(block..self.length, 0);
            self.length -= block;
        }
        Ok(&mut self.buffer[self.length..])
    }

    pub fn advance(&mut self, bytes: usize) {
        self.length += bytes;
    }

    /// Takes back the end of what was added since the last [`Self::room`].
    pub fn retract(&mut self, bytes: usize) {
        self.length -= bytes;
    }

    /// Adds `text` in what is left of the last [`Self::room`].
    pub fn put(&mut self, text: &[u8]) {
        self.buffer[self.length..][..text.len()].copy_from_slice(text);
        self.length += text.len();
    }
}

impl Write for Sink<'_> {
    #[inline]
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let length = self.room()?.len().min(text.len());
        self.put(&text[..length]);
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.buffer[..std::mem::take(&mut self.length)])?;
        self.out.flush()
    }
}
