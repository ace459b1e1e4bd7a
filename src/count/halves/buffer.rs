//! A list that hot loops can write past the end of.

/// A list whose storage only grows and is always initialised, so that a loop without branches can store every
/// candidate and then keep a few.
#[derive(Default)]
pub(crate) struct Buffer<T> {
    storage: Vec<T>,
    length: usize,
}

impl<T: Copy + Default> Buffer<T> {
    #[inline(always)]
    pub fn items(&self) -> &[T] {
        &self.storage[..self.length]
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Scratch space after the items. [`Buffer::keep`] turns the start of it into items.
    #[inline(always)]
    pub fn room(&mut self, items: usize) -> &mut [T] {
        if self.storage.len() < self.length + items {
            self.grow(self.length + items);
        }
        &mut self.storage[self.length..][..items]
    }

    /// The items, and the room after them.
    #[inline(always)]
    pub fn items_and_room(&mut self, items: usize) -> (&[T], &mut [T]) {
        self.room(items);
        let (items, room) = self.storage.split_at_mut(self.length);
        (items, room)
    }

    /// Shortens the list, or lengthens it over items that an earlier call cut off.
    pub fn set_length(&mut self, length: usize) {
        self.length = length;
    }

    #[inline(always)]
    pub fn keep(&mut self, items: usize) {
        self.length += items;
    }

    #[cold]
    fn grow(&mut self, length: usize) {
        let length = length + length / 4;
        self.storage.reserve_exact(length - self.storage.len());
        self.storage.resize(length, T::default());
    }
}
